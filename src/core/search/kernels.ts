import { norm } from './norm';
import type { Probe } from './probe';

// Kernels read and write the probe rather than pass floats, which V8 would box. Sums run in axis
// order on every path, so a distance does not depend on which kernel measured it.

/** Writes the keys of a run of points to `probe.keys`. A key past the bound may be cut short. */
export function measurePoints(probe: Probe, start: number, end: number): void {
  const { point, keys } = probe;
  const { coordinates, dimension } = probe.tree;
  const count = end - start;
  if (!probe.squared) {
    measureByNorm(probe, start, count);
  } else if (dimension === 2) {
    const qx = point[0];
    const qy = point[1];
    for (let i = 0, at = 2 * start; i < count; i++, at += 2) {
      const x = coordinates[at] - qx;
      const y = coordinates[at + 1] - qy;
      keys[i] = x * x + y * y;
    }
  } else if (dimension === 3) {
    const qx = point[0];
    const qy = point[1];
    const qz = point[2];
    for (let i = 0, at = 3 * start; i < count; i++, at += 3) {
      const x = coordinates[at] - qx;
      const y = coordinates[at + 1] - qy;
      const z = coordinates[at + 2] - qz;
      keys[i] = x * x + y * y + z * z;
    }
  } else {
    measureSquares(probe, start, count);
  }
}

function measureSquares(probe: Probe, start: number, count: number): void {
  const { point, keys, bound } = probe;
  const { coordinates, dimension } = probe.tree;
  for (let i = 0, at = start * dimension; i < count; i++, at += dimension) {
    let sum = 0;
    let axis = 0;
    for (; axis + 4 <= dimension && (axis < 16 || sum <= bound); axis += 4) {
      const a = coordinates[at + axis] - point[axis];
      const b = coordinates[at + axis + 1] - point[axis + 1];
      const c = coordinates[at + axis + 2] - point[axis + 2];
      const d = coordinates[at + axis + 3] - point[axis + 3];
      sum = sum + a * a + b * b + c * c + d * d;
    }
    for (axis = dimension & ~3; axis < dimension; axis++) {
      const a = coordinates[at + axis] - point[axis];
      sum += a * a;
    }
    keys[i] = sum;
  }
}

function measureByNorm(probe: Probe, start: number, count: number): void {
  const { point, keys, gaps } = probe;
  const { coordinates, dimension } = probe.tree;
  for (let i = 0, at = start * dimension; i < count; i++) {
    for (let axis = 0; axis < dimension; axis++) {
      gaps[axis] = Math.abs(coordinates[at++] - point[axis]);
    }
    keys[i] = norm(gaps, probe.p);
  }
}

/** Whether the bounding box of a node's points is out of reach. The node must hold points. */
export function isOutOfReach(probe: Probe, node: number): boolean {
  if (!probe.squared) return isOutOfReachByNorm(probe, node);
  const { point } = probe;
  const { bounds, dimension } = probe.tree;
  let sum = 0;
  for (let axis = 0, at = 2 * node * dimension; axis < dimension; axis++, at += 2) {
    const below = bounds[at] - point[axis];
    const above = point[axis] - bounds[at + 1];
    // x + |x| is twice max(x, 0), without a branch.
    const twiceGap = below + Math.abs(below) + (above + Math.abs(above));
    sum += twiceGap * twiceGap;
  }
  return sum / 4 > probe.reach;
}

function isOutOfReachByNorm(probe: Probe, node: number): boolean {
  const { point, gaps } = probe;
  const { bounds, dimension } = probe.tree;
  for (let axis = 0, at = 2 * node * dimension; axis < dimension; axis++, at += 2) {
    gaps[axis] = Math.max(0, bounds[at] - point[axis], point[axis] - bounds[at + 1]);
  }
  return norm(gaps, probe.p) > probe.reach;
}

/** The key of the farthest corner of a node's bounding box. */
export function farthestKey(probe: Probe, node: number): number {
  const { point, gaps } = probe;
  const { bounds, dimension } = probe.tree;
  for (let axis = 0, at = 2 * node * dimension; axis < dimension; axis++, at += 2) {
    gaps[axis] = Math.max(point[axis] - bounds[at], bounds[at + 1] - point[axis]);
  }
  return keyOfGaps(probe);
}

/** The key of the per-axis distances in `probe.gaps`. */
export function keyOfGaps({ gaps, squared, p }: Probe): number {
  if (!squared) return norm(gaps, p);
  let sum = 0;
  for (let axis = 0; axis < gaps.length; axis++) sum += gaps[axis] * gaps[axis];
  return sum;
}
