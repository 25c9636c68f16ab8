import type { Monitor } from '../../core/monitor';
import { forEachRow, readRows } from '../../table/rows';
import { withSource } from '../../table/sources';
import type { Source } from '../../table/types';
import type { Findings } from '../../core/findings';
import { isOutlier } from '../whole-table/findings';
import { findNeighbors, type Measures, neighborsNoted, type Part } from '../whole-table/measures';
import type { Pair } from '../whole-table/pairing';
import type { Question } from '../../core/questions';
import { ByteWriter } from './byte-writer';
import { csvCell, csvCells, type CsvDialect, numberText } from './csv';
import type { RenderedRows } from './rendered-rows';
import { headerLine, rowText } from './row-text';

const ADDED_NAMES = {
  join: ['neighbor_rank', 'neighbor_row', 'neighbor_distance'],
  count: ['neighbor_count'],
  duplicates: ['duplicate_group'],
  outliers: ['outlier_score', 'outlier'],
};

export interface Export {
  pair: Pair;
  question: Question;
  measures: Measures;
  dialect: CsvDialect;
  /** Without these, a join searches as it writes, so that it never holds every pair. */
  findings?: Findings;
  /** A join's searched rows, in parts of one size. Without them, each match is read by itself. */
  rendered?: RenderedRows[];
}

/** The CSV for some of the subject's rows, counted from 0. The first part has the header. */
export function writeLines(job: Export, part: Part, monitor: Monitor): Uint8Array<ArrayBuffer> {
  const { pair, question, dialect } = job;
  const { table } = pair.subject;
  const writer = new ByteWriter(2 ** 22);
  if (part.from === 0) {
    const matched = question.kind === 'join' ? pair.searched.table.names : [];
    const added = [...ADDED_NAMES[question.kind], ...matched.map((name) => `neighbor_${name}`)];
    writer.text(headerLine(table, added, dialect));
  }
  withSource(pair.searched.source, (searched) => {
    const finishLine =
      question.kind === 'join'
        ? matchWriter(job, question, part, writer, searched, monitor)
        : valueWriter(job, writer);
    const write = (cells: string[], row: number): void => {
      const start = writer.length;
      writer.text(rowText(table, cells, dialect));
      finishLine(row - 1, start);
    };
    withSource(pair.subject.source, (source) =>
      forEachRow(source, table, part.from + 1, part.to, write, monitor),
    );
  });
  return writer.finish();
}

/** Completes a row's line, whose own cells were written from `start` on. Rows come in order. */
type LineFinisher = (id: number, start: number) => void;

function valueWriter({ measures, findings, dialect }: Export, writer: ByteWriter): LineFinisher {
  return (id) => {
    const value = measures.values[id];
    const cells = [numberText(value, dialect)];
    if (findings?.kind === 'outliers')
      cells.push(Number.isNaN(value) ? '' : String(isOutlier(value, findings.threshold)));
    writer.text(`${dialect.delimiter}${csvCells(cells, dialect)}\n`);
  };
}

function matchWriter(
  { pair, measures, findings, dialect, rendered }: Export,
  { k, maxDistance }: Question & { kind: 'join' },
  { from, to }: Part,
  writer: ByteWriter,
  searched: Source,
  monitor: Monitor,
): LineFinisher {
  const { table } = pair.searched;
  const { delimiter } = dialect;
  const { positions } = pair.subject.index;
  const asking = Int32Array.from({ length: to - from }, (_, i) => from + i).filter(
    (id) => positions[id] >= 0,
  );
  const { ids, distances, width } = findings
    ? neighborsNoted(measures, asking)
    : findNeighbors(pair, asking, k, maxDistance, measures, monitor);
  const noMatch = `${delimiter}${csvCells(Array(ADDED_NAMES.join.length + table.layout.width).fill(''), dialect)}\n`;
  const rowsInPart = rendered ? rendered[0].starts.length - 1 : 0;

  const writeMatch = (id: number): void => {
    if (!rendered)
      return writer.text(rowText(table, readRows(searched, table, [id + 1])[0], dialect));
    const { bytes, starts } = rendered[Math.floor(id / rowsInPart)];
    writer.copy(bytes, starts[id % rowsInPart], starts[(id % rowsInPart) + 1]);
  };

  let next = 0;
  return (id, start) => {
    const first = asking[next] === id ? next++ * width : -1;
    if (first < 0 || width === 0 || ids[first] < 0) return writer.text(noMatch);
    const end = writer.length;
    for (let rank = 0; rank < width && ids[first + rank] >= 0; rank++) {
      if (rank > 0) writer.repeat(start, end);
      writer.text(delimiter);
      writer.whole(rank + 1);
      writer.text(delimiter);
      writer.whole(ids[first + rank] + 1);
      writer.text(delimiter);
      const distance = numberText(distances[first + rank], dialect);
      writer.text(dialect.decimal === delimiter ? csvCell(distance, dialect) : distance);
      writer.text(delimiter);
      writeMatch(ids[first + rank]);
      writer.text('\n');
    }
  };
}
