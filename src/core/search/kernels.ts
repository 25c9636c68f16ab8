import { norm } from './norm';
import type { Probe } from './probe';
import { keys, point, positions } from './scratch';

// Each kernel is one small loop without calls, which is what V8 compiles well.
// Sums run in axis order on every path, so all kernels agree to the last bit.

/** This many axes of the query fit in registers. */
const BLOCK = 8;

/** Measures a run of points, keeps those within the bound as candidates, and counts them. */
export function measurePoints(probe: Probe, start: number, end: number): number {
  if (probe.keyPower === 1) return measureByNorm(probe, start, end);
  let count = measureFirstBlock(probe, start, end);
  const { dimension } = probe.tree;
  for (let axis = BLOCK; axis < dimension && count > 0; axis += BLOCK) {
    count = axis + BLOCK <= dimension ? addBlock(probe, axis, count) : addRest(probe, axis, count);
  }
  return count;
}

function measureFirstBlock({ tree, bound }: Probe, start: number, end: number): number {
  const { coordinates } = tree;
  const dimension = tree.dimension | 0;
  // prettier-ignore
  const q0 = point[0], q1 = point[1], q2 = point[2], q3 = point[3],
    q4 = point[4], q5 = point[5], q6 = point[6], q7 = point[7];
  const sums = keys;
  const kept = positions;
  let count = 0;
  for (
    let position = start | 0, at = Math.imul(start, dimension), stop = end | 0;
    position < stop;
    position++
  ) {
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
    sums[count] = sum;
    kept[count] = position;
    count = (count + +(sum <= bound)) | 0;
    at = (at + dimension) | 0;
  }
  return count;
}

/** Adds eight more axes to the candidates' keys, and drops those that have passed the bound. */
function addBlock({ tree, bound }: Probe, axis: number, candidates: number): number {
  const { coordinates } = tree;
  const dimension = tree.dimension | 0;
  // prettier-ignore
  const q0 = point[axis], q1 = point[axis + 1], q2 = point[axis + 2], q3 = point[axis + 3],
    q4 = point[axis + 4], q5 = point[axis + 5], q6 = point[axis + 6], q7 = point[axis + 7];
  const sums = keys;
  const kept = positions;
  let count = 0;
  for (let i = 0; i < candidates; i++) {
    const position = kept[i];
    const at = (Math.imul(position, dimension) + axis) | 0;
    let sum = sums[i] + (coordinates[at] - q0) ** 2;
    sum += (coordinates[(at + 1) | 0] - q1) ** 2;
    sum += (coordinates[(at + 2) | 0] - q2) ** 2;
    sum += (coordinates[(at + 3) | 0] - q3) ** 2;
    sum += (coordinates[(at + 4) | 0] - q4) ** 2;
    sum += (coordinates[(at + 5) | 0] - q5) ** 2;
    sum += (coordinates[(at + 6) | 0] - q6) ** 2;
    sum += (coordinates[(at + 7) | 0] - q7) ** 2;
    sums[count] = sum;
    kept[count] = position;
    count = (count + +(sum <= bound)) | 0;
  }
  return count;
}

function addRest({ tree, bound }: Probe, from: number, candidates: number): number {
  const { coordinates, dimension } = tree;
  let count = 0;
  for (let i = 0; i < candidates; i++) {
    let sum = keys[i];
    for (let axis = from, at = positions[i] * dimension; axis < dimension; axis++) {
      sum += (coordinates[at + axis] - point[axis]) ** 2;
    }
    keys[count] = sum;
    positions[count] = positions[i];
    count += +(sum <= bound);
  }
  return count;
}

function measureByNorm({ tree, gaps, p, bound }: Probe, start: number, end: number): number {
  const { coordinates, dimension } = tree;
  let count = 0;
  for (let position = start, at = start * dimension; position < end; position++) {
    for (let axis = 0; axis < dimension; axis++) {
      gaps[axis] = Math.abs(coordinates[at++] - point[axis]);
    }
    positions[count] = position;
    count += +((keys[count] = norm(gaps, p)) <= bound);
  }
  return count;
}

/** Whether the bounding box of a node's points is out of reach. */
export function isOutOfReach(probe: Probe, node: number): boolean {
  if (probe.keyPower === 1) return isOutOfReachByNorm(probe, node);
  const { bounds } = probe.tree;
  const dimension = probe.tree.dimension | 0;
  const query = point;
  const limit = 4 * probe.reach;
  let sum = 0;
  // Three axes a turn, so that places and scans take one.
  for (let axis = 0, at = Math.imul(node, dimension) << 1; ; at = (at + 6) | 0) {
    sum += twiceGap(bounds[at], bounds[at | 1], query[axis]) ** 2;
    if ((axis = (axis + 1) | 0) === dimension) break;
    sum += twiceGap(bounds[(at + 2) | 0], bounds[(at + 3) | 0], query[axis]) ** 2;
    if ((axis = (axis + 1) | 0) === dimension) break;
    sum += twiceGap(bounds[(at + 4) | 0], bounds[(at + 5) | 0], query[axis]) ** 2;
    if ((axis = (axis + 1) | 0) === dimension || (axis > 9 && sum > limit)) break;
  }
  return sum > limit;
}

/** x + |x| is twice max(x, 0), without a branch. */
function twiceGap(min: number, max: number, x: number): number {
  return min - x + Math.abs(min - x) + (x - max + Math.abs(x - max));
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
