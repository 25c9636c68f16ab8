import { least } from 'd3-array';
import { figure, percent } from './figures';
import type { Study, SweepRow } from './types';

const LEAST_EXACT_SHARE = 0.9;
const LEAST_SPEEDUP = 1.25;

/** Recommends the fastest ε that is clearly faster than exact search and still mostly exact. */
export function conclude(
  [{ depthFirst: exact }, ...approximate]: SweepRow[],
  k: number,
): Pick<Study, 'conclusion' | 'recommendedEps'> {
  const worthwhile = approximate.filter(
    ({ depthFirst: { exactShare, microseconds, points } }) =>
      exactShare >= LEAST_EXACT_SHARE &&
      microseconds * LEAST_SPEEDUP <= exact.microseconds &&
      // A clock can flatter an ε by chance, so it must also measure that many fewer points.
      points * LEAST_SPEEDUP <= exact.points,
  );
  const best = least(worthwhile, ({ depthFirst }) => depthFirst.microseconds);
  const queries = `queries for the ${k === 1 ? 'nearest row' : `${k} nearest rows`}`;
  if (!best) {
    return {
      recommendedEps: 0,
      conclusion:
        `Keep exact search: it takes ${figure(exact.microseconds)} µs here, and no ε tried is ` +
        `clearly faster while exact for ${percent(LEAST_EXACT_SHARE)} of ${queries}.`,
    };
  }
  const { microseconds, exactShare } = best.depthFirst;
  return {
    recommendedEps: best.eps,
    conclusion:
      `ε = ${best.eps} is ${(exact.microseconds / microseconds).toFixed(1)} times as fast here ` +
      `and exact for ${percent(exactShare)} of ${queries}.`,
  };
}
