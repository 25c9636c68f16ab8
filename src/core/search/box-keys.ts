import { BLOCK } from '../sketch';
import { norm } from './norm';
import type { Probe } from './probe';
import { MOST_DIMENSIONS, point, SKETCHED_AT } from './scratch';

/** What each axis adds to the probe's `boxKey`. */
export const gapSquares = new Float64Array(MOST_DIMENSIONS);

/** Whether the bounding box of a node's points is out of reach. */
export function isOutOfReach(probe: Probe, node: number): boolean {
  if (probe.keyPower === 1) return isOutOfReachByNorm(probe, node);
  if (probe.sketch !== undefined) return isOutOfReachInSketch(probe, node);
  const { reach } = probe;
  const { bounds } = probe.tree;
  const dimension = probe.tree.dimension | 0;
  const query = point;
  const squares = gapSquares;
  let sum = 0;
  // Three axes a turn, so that places and scans take one.
  for (let axis = 0, at = Math.imul(node, dimension) << 1; ; at = (at + 6) | 0) {
    sum += squares[axis] = gap(bounds[at], bounds[at | 1], query[axis]) ** 2;
    if ((axis = (axis + 1) | 0) === dimension) break;
    sum += squares[axis] = gap(bounds[(at + 2) | 0], bounds[(at + 3) | 0], query[axis]) ** 2;
    if ((axis = (axis + 1) | 0) === dimension) break;
    sum += squares[axis] = gap(bounds[(at + 4) | 0], bounds[(at + 5) | 0], query[axis]) ** 2;
    if ((axis = (axis + 1) | 0) === dimension || (axis > 9 && sum > reach)) break;
  }
  probe.boxKey = sum;
  return sum > reach;
}

/** x + |x| is twice max(x, 0), without a branch. */
function gap(min: number, max: number, x: number): number {
  return 0.5 * (min - x + Math.abs(min - x) + (x - max + Math.abs(x - max)));
}

function isOutOfReachInSketch(probe: Probe, node: number): boolean {
  const { sketchBounds } = probe.tree;
  let sum = 0;
  for (let axis = 0, at = 2 * node * BLOCK; axis < BLOCK; axis++, at += 2) {
    sum += gap(sketchBounds[at], sketchBounds[at + 1], point[SKETCHED_AT + axis]) ** 2;
  }
  return sum > probe.keyInSketch(probe.reach);
}

function isOutOfReachByNorm({ tree, gaps, p, reach }: Probe, node: number): boolean {
  const { bounds, dimension } = tree;
  for (let axis = 0, at = 2 * node * dimension; axis < dimension; axis++, at += 2) {
    gaps[axis] = Math.max(0, bounds[at] - point[axis], point[axis] - bounds[at + 1]);
  }
  return norm(gaps, p) > reach;
}

/** The key of the farthest corner of a node's bounding box. */
export function farthestKey(probe: Probe, node: number): number {
  const { gaps } = probe;
  const { bounds, dimension } = probe.tree;
  for (let axis = 0, at = 2 * node * dimension; axis < dimension; axis++, at += 2) {
    gaps[axis] = Math.max(point[axis] - bounds[at], bounds[at + 1] - point[axis]);
  }
  return keyOfGaps(probe);
}

/** The key of the per-axis distances in `probe.gaps`. */
export function keyOfGaps({ gaps, keyPower, p }: Probe): number {
  if (keyPower === 1) return norm(gaps, p);
  let sum = 0;
  for (let axis = 0; axis < gaps.length; axis++) sum += gaps[axis] ** 2;
  return sum;
}
