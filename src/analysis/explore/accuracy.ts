import { openIndex, type PointIndex } from '../../core/point-index';
import type { QueryOptions } from '../../core/search/query';

/** The neighbors that were shown, nearest first, and how many were found in all. */
export interface Claim {
  rows: number[];
  distances: number[];
  total: number;
}

export interface Accuracy {
  /** How many of the claimed rows are at their true rank. */
  exact: number;
  /** True neighbors beyond the number that was found. Only a radius search with ε > 0 has any. */
  missed: number;
  /** Of reported / true − 1, over the ranks. */
  largestError: number;
  /** Whether the claim is what ε promises. */
  holds: boolean;
  /** How many points were measured to tell. */
  measured: number;
}

/** Far more than two sums of the same terms differ by. */
const ROUNDING = 1e-12;

/** Holds a claim to the true answer, by brute force if `options.traversal` is `scan`. */
export function checkAccuracy(
  index: PointIndex,
  point: Float64Array,
  options: QueryOptions,
  claim: Claim,
): Accuracy {
  const { eps = 0, radius = Infinity } = options;
  const tree = openIndex(index);
  const truth = tree.nearest(point, { ...options, eps: 0 });
  const exact = claim.rows.filter((row, rank) => row === truth.ids[rank] + 1).length;
  const errors = claim.distances.map((distance, rank) =>
    distance === truth.distances[rank] ? 0 : distance / (truth.distances[rank] ?? NaN) - 1,
  );
  const missed = truth.distances.slice(claim.total);
  const withinPromise =
    errors.every((error) => error >= -ROUNDING && error <= eps + ROUNDING) &&
    missed.every((distance) => distance * (1 + eps + ROUNDING) > radius);
  return {
    exact,
    missed: missed.length,
    largestError: Math.max(0, ...errors.filter(Number.isFinite)),
    holds: withinPromise && (eps > 0 || (exact === claim.rows.length && missed.length === 0)),
    measured: tree.lastVisit().points,
  };
}
