import type { Monitor } from '../../core/monitor';
import type { QueryStats } from '../../core/search/probe';
import type { QueryOptions } from '../../core/search/query';
import type { Neighbors, Tree } from '../../core/tree';
import { type Exam, grade } from './accuracy';
import type { Measurement } from './types';

/** The tree and the diagram are both this. */
export interface Searcher {
  nearest(point: Float64Array, options: QueryOptions): Neighbors;
  lastVisit(): QueryStats;
}

export interface Contender {
  searcher: Searcher;
  eps: number;
  result: Measurement;
}

const FEWEST_QUERIES = 40;
/** Besides its coordinates, a node costs a priority search about as much as this many values. */
const NODE_OVERHEAD = 60;

/**
 * Answers queries exactly until they have read `values` coordinates or run out. Counting work, not
 * time, makes the number of queries the same on every run.
 */
export function setExam(
  tree: Tree,
  queries: Float64Array[],
  k: number,
  values: number,
  monitor: Monitor,
): Exam {
  const { dimension } = tree.data;
  const truth: number[][] = [];
  for (let work = 0; truth.length < queries.length;) {
    if (work > values && truth.length >= FEWEST_QUERIES) break;
    monitor('Finding the true neighbors', Math.min(1, work / values));
    truth.push(tree.nearest(queries[truth.length], { k, traversal: 'priority' }).distances);
    const { points, nodes } = tree.lastVisit();
    work += points * dimension + nodes * (4 * dimension + NODE_OVERHEAD);
  }
  return { tree, k, queries: queries.slice(0, truth.length), truth };
}

/** Runs an exam's queries one at a time, as lookups do, again and again for `milliseconds`. */
export function measure(
  searcher: Searcher,
  exam: Exam,
  { eps = 0, traversal }: Pick<QueryOptions, 'eps' | 'traversal'>,
  monitor: Monitor,
  milliseconds: number,
): Measurement {
  const { queries, k } = exam;
  const options = { k, eps, traversal };
  const total = { nodes: 0, cells: 0, points: 0 };
  let mostCells = 0;
  let fastest = 0;
  const startedAt = performance.now();
  const answers = queries.map((query, i) => {
    monitor('Searching', i / queries.length);
    const askedAt = performance.now();
    const { distances } = searcher.nearest(query, options);
    fastest += performance.now() - askedAt;
    const { nodes, leaves, points } = searcher.lastVisit();
    total.nodes += nodes;
    total.cells += leaves;
    total.points += points;
    mostCells = Math.max(mostCells, leaves);
    return distances;
  });
  // Fast queries are drowned by the clock above, so they are timed again in whole rounds.
  while (performance.now() - startedAt < milliseconds) {
    fastest = Math.min(fastest, timeRound(searcher, queries, options));
    monitor('Searching', 1);
  }
  return {
    microseconds: (1000 * fastest) / queries.length,
    nodes: total.nodes / queries.length,
    cells: total.cells / queries.length,
    mostCells,
    points: total.points / queries.length,
    ...grade(exam, answers),
  };
}

/**
 * Times contenders again in turns, for about `milliseconds`, and keeps each one's fastest round.
 * A slow spell of the machine then falls on all of them, and cannot pass for a difference.
 */
export function retime(
  contenders: Contender[],
  { queries, k }: Exam,
  monitor: Monitor,
  milliseconds: number,
): void {
  for (const end = performance.now() + milliseconds; performance.now() < end;) {
    for (const { searcher, eps, result } of contenders) {
      monitor('Searching', 1);
      const microseconds = (1000 * timeRound(searcher, queries, { k, eps })) / queries.length;
      result.microseconds = Math.min(result.microseconds, microseconds);
    }
  }
}

function timeRound(searcher: Searcher, queries: Float64Array[], options: QueryOptions): number {
  const startedAt = performance.now();
  for (const query of queries) searcher.nearest(query, options);
  return performance.now() - startedAt;
}
