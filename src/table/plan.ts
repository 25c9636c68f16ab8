import { InputError } from '../core/errors';
import { findColumn, findColumns } from './column-choice';
import { listNames } from './errors';
import { unitsPerDegree } from './guess/angle-units';
import { isNumeric, type Candidate, type Evidence } from './guess/candidate';
import { findDialect } from './guess/dialect';
import { guessLabel } from './guess/label';
import { findLayout } from './guess/layout';
import { displayNames } from './guess/names';
import { describePoints } from './guess/point-cells';
import { profileColumns, type Profile } from './guess/profile';
import { guessReadings, readingForMetric, readingOfColumns } from './guess/readings';
import { checkWidth, takeSample, type Sample } from './guess/sample';
import { shapeOf } from './guess/shape';
import { checkLimit } from './limits';
import { isRow, totalsLabel } from './row-kinds';
import { encodingOf, refuseBinary } from './text/encoding';
import type {
  Alternative,
  Choices,
  Column,
  Dialect,
  Format,
  Layout,
  Reading,
  Source,
} from './types';

const SAMPLE_BYTES = 2 ** 16;
const MOST_ALTERNATIVES = 8;

/** How a table would be read, judged from its start. */
export interface Plan {
  /** Unique display names. */
  names: string[];
  /** The columns that can be chosen as coordinates: those of numbers or of whole points. */
  numericColumns: number[];
  /** Undefined when nothing fits; `problem` then says why. */
  reading?: Reading;
  problem?: string;
  alternatives: Alternative[];
  labelColumn?: number;
  evidence: Evidence;
  /** Present with `reading`. */
  format?: Format;
}

/** Throws InputError for a file that is no text table, and for choices that do not fit it. */
export function planTable(source: Source, choices: Choices = {}): Plan {
  checkLimit('fileBytes', source.size, source.name);
  const encoding = encodingOf(source, choices.encoding, SAMPLE_BYTES);
  refuseBinary(source, encoding);
  const dialect = findDialect(source, encoding);
  const sample = takeSample(source, dialect, SAMPLE_BYTES);
  checkWidth(sample, source);
  const layout = findLayout(sample.records, shapeOf(sample.records), dialect.delimiter);
  const rows = regularRows(sample, layout, dialect);
  const names = displayNames(layout.header, layout.width);
  const written = names.map((_, column) => layout.header?.[column]?.trim() ?? '');
  const profiles = profileColumns(rows, written, dialect.delimiter, choices.decimal);
  const numericColumns = profiles
    .filter((p) => isNumeric(p) || p.column.kind === 'point')
    .map(({ index }) => index);
  const unread: Plan = { names, numericColumns, alternatives: [], evidence: 'none' };
  if (rows.length === 0) return { ...unread, problem: `${source.name} has no data rows.` };

  const guesses = guessReadings(profiles, rows, source.name);
  const chosen = choose(guesses, profiles, names, choices);
  if (!chosen) {
    const problem = `No columns of ${source.name} look like coordinates. Choose from its columns: ${listNames(names)}.`;
    return { ...unread, problem };
  }
  const reading = { columns: chosen.columns, metric: chosen.metric };
  const point = pointShape(reading, profiles);
  checkLimit('columns', point.dimension, `A point of ${source.name}`);
  return {
    ...unread,
    reading,
    evidence: chosen.evidence,
    alternatives: alternativesTo(reading, guesses, names),
    labelColumn:
      choices.label === undefined
        ? guessLabel(profiles, reading.columns)
        : findColumn(names, choices.label),
    format: { dialect, layout, names, columns: columnsFor(reading, profiles), reading, ...point },
  };
}

/** The sample's rows, less those that would mislead: totals, and ragged ones if they are few. */
function regularRows({ records, complete }: Sample, layout: Layout, dialect: Dialect): string[][] {
  const rows = records
    .filter(({ cells, offset }) => offset >= layout.start && isRow(cells, layout, dialect))
    .map(({ cells }) => cells);
  while (complete && rows.length > 1 && totalsLabel(rows[rows.length - 1]) === 'whole') rows.pop();
  const regular = rows.filter((cells) => cells.length === layout.width);
  return 2 * regular.length >= rows.length ? regular : rows;
}

function choose(
  guesses: Candidate[],
  profiles: Profile[],
  names: string[],
  { columns, metric }: Choices,
): Candidate | undefined {
  if (!columns?.length) return metric ? readingForMetric(guesses, profiles, metric) : guesses[0];
  const chosen = findColumns(names, columns).map((index) => profiles[index]);
  const points = chosen.find(({ column }) => column.kind === 'point');
  if (points && chosen.length > 1) {
    throw new InputError(`The column ${names[points.index]} holds whole points. Choose it alone.`);
  }
  return readingOfColumns(chosen, guesses, metric);
}

function pointShape(
  { columns, metric }: Reading,
  profiles: Profile[],
): Pick<Format, 'dimension' | 'pointCell' | 'unitsPerDegree'> {
  const first = profiles[columns[0]];
  if (first.column.kind !== 'point') {
    if (metric !== 'great-circle') return { dimension: columns.length };
    const pair = columns.map((index) => profiles[index]);
    return { dimension: 2, unitsPerDegree: unitsPerDegree(pair, profiles) };
  }
  const { dimension, longitudeFirst } = describePoints(first);
  if (metric !== 'great-circle') return { dimension, pointCell: { longitudeFirst: false } };
  if (dimension > 3)
    throw new InputError('The great-circle metric needs latitude and longitude, not vectors.');
  return { dimension: 2, pointCell: { longitudeFirst } };
}

/** Whatever is read as latitude and longitude takes angles, under any name. */
function columnsFor(reading: Reading, profiles: Profile[]): Column[] {
  const columns = profiles.map(({ column }) => column);
  if (reading.metric === 'great-circle' && reading.columns.length === 2) {
    columns[reading.columns[0]].axis = 'latitude';
    columns[reading.columns[1]].axis = 'longitude';
  }
  return columns;
}

function alternativesTo(reading: Reading, guesses: Candidate[], names: string[]): Alternative[] {
  const key = ({ columns, metric }: Reading): string => `${metric} ${columns.join()}`;
  const others = guesses.filter((guess) => key(guess) !== key(reading));
  return others.slice(0, MOST_ALTERNATIVES).map(({ columns, metric }) => {
    const sameColumns = columns.every((column) => reading.columns.includes(column));
    const manner = metric === 'great-circle' ? ' as degrees' : ` by ${metric} distance`;
    const description =
      listNames(
        columns.map((column) => names[column]),
        4,
      ) + (sameColumns ? manner : '');
    return { columns, metric, description };
  });
}
