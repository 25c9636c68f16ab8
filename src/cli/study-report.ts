import { figure, percent } from '../analysis/study/figures';
import type { Section, SpaceTimeRow, StructureRow, Study } from '../analysis/study/types';
import { MEGABYTE } from '../core/avd/avd-options';
import { tabulate } from './terminal';

type Columns<Row> = Record<string, (row: Row) => string | number | null>;

const COSTS: Columns<StructureRow | SpaceTimeRow> = {
  'build ms': (row) => row.buildMilliseconds,
  height: (row) => row.height,
  MB: (row) => row.bytes / MEGABYTE,
  'query µs': (row) => row.search.microseconds,
  points: (row) => row.search.points,
};

export function studyInWords(study: Study): string[] {
  const { sweep, structures, spaceTime, k, notes, conclusion } = study;
  return [
    ...section(`Priority search, k = ${k}`, sweep, {
      ε: (row) => row.eps,
      'query µs': (row) => row.priority.microseconds,
      cells: (row) => row.priority.cells,
      bound: (row) => row.cellBound,
      points: (row) => row.priority.points,
      'mean error': (row) => row.priority.meanError,
      largest: (row) => row.priority.largestError,
      'rank error': (row) => row.priority.meanRankError,
      exact: (row) => percent(row.priority.exactShare),
    }),
    ...section('Depth-first search, which lookups use', sweep, {
      ε: (row) => row.eps,
      'query µs': (row) => row.depthFirst.microseconds,
      points: (row) => row.depthFirst.points,
      'mean error': (row) => row.depthFirst.meanError,
      exact: (row) => percent(row.depthFirst.exactShare),
    }),
    ...section('Exact search by structure', structures, { ...COSTS, index: (row) => row.name }),
    ...(spaceTime
      ? section(`Space against time, ε = ${spaceTime.eps}`, spaceTime, {
          ...COSTS,
          'M·T² / tree’s': (row) => spaceTimeProduct(row) / spaceTimeProduct(spaceTime.rows[0]),
          index: (row) => row.name,
        })
      : []),
    ...(notes.length > 0 ? ['', ...notes] : []),
    '',
    conclusion,
  ];
}

function spaceTimeProduct({ bytes, search }: SpaceTimeRow): number {
  return bytes * search.microseconds ** 2;
}

function section<Row>(title: string, part: Section<Row>, columns: Columns<Row>): string[] {
  const cells = part.rows.map((row) =>
    Object.values(columns).map((valueOf) => {
      const value = valueOf(row);
      return typeof value === 'number' ? figure(value) : (value ?? '–');
    }),
  );
  return [
    '',
    `${title} (${figure(part.points)} points, ${figure(part.queries)} held-out queries)`,
    ...tabulate([Object.keys(columns), ...cells]),
  ];
}
