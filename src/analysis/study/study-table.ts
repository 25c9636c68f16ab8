import type { Measurement, Section, Study } from './types';

export type StudyCell = string | number | null;

const MEASURED: Record<keyof Measurement, string> = {
  microseconds: 'query_microseconds',
  nodes: 'nodes_visited',
  cells: 'cells_visited',
  mostCells: 'most_cells_visited',
  points: 'points_visited',
  meanError: 'mean_error',
  largestError: 'largest_error',
  meanRankError: 'mean_rank_error',
  largestRankError: 'largest_rank_error',
  exactShare: 'exact_share',
};

interface Line {
  name: string;
  search: Measurement;
  cellBound?: number | null;
  buildMilliseconds?: number;
  height?: number;
  bytes?: number;
}

/** Every measurement of a study as one table. A cell that does not apply is null. */
export function studyTable(study: Study): { header: string[]; rows: StudyCell[][] } {
  const { sweep, structures, spaceTime, k } = study;
  const rowOf = (
    part: string,
    { points, queries }: Section<unknown>,
    neighbors: number,
    eps: number,
    { name, search, cellBound, buildMilliseconds, height, bytes }: Line,
  ): StudyCell[] => [
    ...[part, name, points, queries, neighbors, eps],
    ...Object.keys(MEASURED).map((key) => search[key as keyof Measurement]),
    ...[cellBound, buildMilliseconds, height, bytes].map((value) => value ?? null),
  ];
  return {
    header: [
      ...['part', 'name', 'points', 'queries', 'k', 'eps'],
      ...Object.values(MEASURED),
      ...['cell_bound', 'build_milliseconds', 'height', 'bytes'],
    ],
    rows: [
      ...sweep.rows.flatMap(({ eps, cellBound, priority, depthFirst }) => [
        rowOf('sweep', sweep, k, eps, { name: 'Priority search', search: priority, cellBound }),
        rowOf('sweep', sweep, k, eps, { name: 'Depth-first search', search: depthFirst }),
      ]),
      ...structures.rows.map((row) => rowOf('structures', structures, k, 0, row)),
      ...(spaceTime?.rows.map((row) => rowOf('space-time', spaceTime, 1, spaceTime.eps, row)) ??
        []),
    ],
  };
}
