import { norm } from './norm';
import type { Probe } from './probe';
import { keys, point, positions } from './scratch';

// Each kernel is one small loop without calls, which is what V8 compiles well, and `| 0` spares it
// overflow checks. Sums run in axis order on every path, so all kernels agree to the last bit.

/** Measures a run of points, keeps those within the bound as candidates, and counts them. */
export function measurePoints(probe: Probe, start: number, end: number): number {
  if (probe.keyPower === 1) return measureByNorm(probe, start, end);
  return probe.tree.dimension <= 8 ? measureFew(probe, start, end) : measureMany(probe, start, end);
}

/** Up to eight dimensions, with the query held in registers. */
function measureFew({ tree, bound }: Probe, start: number, end: number): number {
  const { coordinates, dimension } = tree;
  // prettier-ignore
  const q0 = point[0], q1 = point[1], q2 = point[2], q3 = point[3],
    q4 = point[4], q5 = point[5], q6 = point[6], q7 = point[7];
  let count = 0;
  for (let position = start, at = (start * dimension) | 0; position < end; position++) {
    let sum = (coordinates[at] - q0) ** 2;
    axes: {
      if (dimension === 1) break axes;
      sum += (coordinates[(at + 1) | 0] - q1) ** 2;
      if (dimension === 2) break axes;
      sum += (coordinates[(at + 2) | 0] - q2) ** 2;
      if (dimension === 3) break axes;
      sum += (coordinates[(at + 3) | 0] - q3) ** 2;
      if (dimension === 4) break axes;
      sum += (coordinates[(at + 4) | 0] - q4) ** 2;
      if (dimension === 5) break axes;
      sum += (coordinates[(at + 5) | 0] - q5) ** 2;
      if (dimension === 6) break axes;
      sum += (coordinates[(at + 6) | 0] - q6) ** 2;
      if (dimension === 7) break axes;
      sum += (coordinates[(at + 7) | 0] - q7) ** 2;
    }
    // Always written and only sometimes counted, since a branch here cannot be predicted.
    keys[count] = sum;
    positions[count] = position;
    count = (count + +(sum <= bound)) | 0;
    at = (at + dimension) | 0;
  }
  return count;
}

/** Four points at a time: they share each load of the query, and their sums do not wait in line. */
function measureMany({ tree, bound }: Probe, start: number, end: number): number {
  const { coordinates, dimension } = tree;
  const last = ((end - 1) * dimension) | 0;
  for (let position = start; position < end; position += 4) {
    // A short last group measures its last point again.
    const atA = (position * dimension) | 0;
    const atB = Math.min(last, (atA + dimension) | 0);
    const atC = Math.min(last, (atB + dimension) | 0);
    const atD = Math.min(last, (atC + dimension) | 0);
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let axis = 0; axis < dimension; axis++) {
      const q = point[axis];
      a += (coordinates[(atA + axis) | 0] - q) ** 2;
      b += (coordinates[(atB + axis) | 0] - q) ** 2;
      c += (coordinates[(atC + axis) | 0] - q) ** 2;
      d += (coordinates[(atD + axis) | 0] - q) ** 2;
      if ((axis & 7) === 7 && a > bound && b > bound && c > bound && d > bound) break;
    }
    keys[position - start] = a;
    keys[position - start + 1] = b;
    keys[position - start + 2] = c;
    keys[position - start + 3] = d;
  }
  return keepWithin(bound, start, end);
}

function measureByNorm({ tree, gaps, p, bound }: Probe, start: number, end: number): number {
  const { coordinates, dimension } = tree;
  for (let position = start, at = start * dimension; position < end; position++) {
    for (let axis = 0; axis < dimension; axis++) {
      gaps[axis] = Math.abs(coordinates[at++] - point[axis]);
    }
    keys[position - start] = norm(gaps, p);
  }
  return keepWithin(bound, start, end);
}

function keepWithin(bound: number, start: number, end: number): number {
  let count = 0;
  for (let position = start; position < end; position++) {
    positions[count] = position;
    count += +((keys[count] = keys[position - start]) <= bound);
  }
  return count;
}

/** Whether the bounding box of a node's points is out of reach. */
export function isOutOfReach(probe: Probe, node: number): boolean {
  if (probe.keyPower === 1) return isOutOfReachByNorm(probe, node);
  const { bounds, dimension } = probe.tree;
  let sum = 0;
  for (let axis = 0, at = Math.imul(node, dimension) << 1; axis < dimension; axis++) {
    const below = bounds[at] - point[axis];
    const above = point[axis] - bounds[at | 1];
    // x + |x| is twice max(x, 0), without a branch.
    sum += (below + Math.abs(below) + (above + Math.abs(above))) ** 2;
    at = (at + 2) | 0;
  }
  return sum * 0.25 > probe.reach;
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
