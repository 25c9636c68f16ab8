import type { Tree } from '../../core/tree';
import type { Accuracy } from './types';

/** Queries with their true distances, and the tree that can rank any other distance. */
export interface Exam {
  tree: Tree;
  k: number;
  queries: Float64Array[];
  truth: number[][];
}

/** Grades the distances that were reported for the first of an exam's queries. */
export function grade({ tree, queries, truth }: Exam, answers: number[][]): Accuracy {
  const error = { sum: 0, largest: 0 };
  const rankError = { sum: 0, largest: 0 };
  const add = (tally: typeof error, value: number): void => {
    tally.sum += value;
    tally.largest = Math.max(tally.largest, value);
  };
  let exact = 0;
  let ranks = 0;
  answers.forEach((distances, i) => {
    exact += +distances.every((distance, rank) => distance === truth[i][rank]);
    ranks += distances.length;
    distances.forEach((distance, rank) => {
      if (distance === truth[i][rank]) return;
      add(error, distance / truth[i][rank] - 1);
      // Ties take the best rank, so only points strictly nearer count.
      const nearer = tree.count(queries[i], distance * (1 - Number.EPSILON));
      add(rankError, Math.max(0, nearer - rank));
    });
  });
  return {
    meanError: error.sum / ranks,
    largestError: error.largest,
    meanRankError: rankError.sum / ranks,
    largestRankError: rankError.largest,
    exactShare: exact / answers.length,
  };
}
