import { BLOCK, type Sketch } from '../sketch';
import type { TreeData } from '../tree-data';
import { norm } from './norm';
import type { Probe } from './probe';
import { keys, point, positions, SKETCHED_AT } from './scratch';

// Each kernel is one small loop without calls, which is what V8 compiles well.
// Sums run in axis order on every path, so all kernels agree to the last bit.
// A point is always written and only sometimes counted, since that branch cannot be predicted.

/** Adds those points of a run that are within the bound to the candidates. */
export function measureRun(probe: Probe, start: number, end: number): void {
  if (probe.tree.dimension <= 3 && probe.keyPower === 2) return measureFewAxes(probe, start, end);
  const listed = positions;
  let count = probe.candidates | 0;
  for (let position = start | 0; position < end; position++) listed[count++] = position;
  measureListed(probe, count);
}

/** The same for the positions that are listed after the candidates, up to `end`. */
export function measureListed(probe: Probe, end: number): void {
  const { candidates } = probe;
  if (probe.keyPower === 1) return measureByNorm(probe, end);
  const { coordinates, dimension } = probe.tree;
  let count = probe.sketch === undefined ? end : dropBySketch(probe, probe.sketch, end);
  probe.blockBound = probe.bound;
  for (let axis = 0; axis < dimension && count > candidates; axis += BLOCK) {
    count = addBlock(probe, coordinates, axis, dimension, axis, dimension - axis, count);
  }
  probe.candidates = count;
}

function dropBySketch(probe: Probe, { axes, values }: Sketch, end: number): number {
  const blockLength = probe.tree.ids.length * BLOCK;
  probe.blockBound = probe.keyInSketch(probe.bound);
  let count = end;
  for (let axis = 0, at = 0; axis < axes && count > probe.candidates; axis += BLOCK) {
    count = addBlock(probe, values, at, BLOCK, SKETCHED_AT + axis, BLOCK, count);
    at += blockLength;
  }
  return count;
}

function measureFewAxes(probe: Probe, start: number, end: number): void {
  const { bound } = probe;
  const { coordinates } = probe.tree;
  const dimension = probe.tree.dimension | 0;
  if (bound === Infinity) readAhead(probe.tree, start, end);
  // prettier-ignore
  const q0 = point[0], q1 = point[1], q2 = point[2];
  const sums = keys;
  const kept = positions;
  let count = probe.candidates | 0;
  let at = Math.imul(start, dimension);
  for (let position = start | 0, stop = end | 0; position < stop; position++) {
    let sum = (coordinates[at] - q0) ** 2;
    if (dimension > 1) sum += (coordinates[(at + 1) | 0] - q1) ** 2;
    if (dimension > 2) sum += (coordinates[(at + 2) | 0] - q2) ** 2;
    sums[count] = sum;
    kept[count] = position;
    count = (count + +(sum <= bound)) | 0;
    at = (at + dimension) | 0;
  }
  probe.candidates = count;
}

const fetched = new Float64Array(1);

/** A lone query's first leaf is seldom in the cache. Touching it all lets the misses overlap. */
function readAhead({ coordinates, ids, dimension }: TreeData, start: number, end: number): void {
  const middle = coordinates[Math.imul(start + end, dimension) >> 1];
  fetched[0] = ids[start] + ids[end - 1] + middle + coordinates[Math.imul(end, dimension) - 1];
}

/**
 * Adds up to eight more axes to the listed points' keys, and drops those that pass the bound.
 * A point's values for them start at `offset + position * stride`, and the query's at `queryOffset`.
 */
function addBlock(
  { blockBound: bound, candidates }: Probe,
  coordinates: Float64Array,
  offset: number,
  stride: number,
  queryOffset: number,
  axesLeft: number,
  end: number,
): number {
  const first = offset | 0;
  const step = stride | 0;
  const axis = queryOffset | 0;
  const left = axesLeft | 0;
  const query = point;
  // prettier-ignore
  const q0 = query[axis], q1 = query[axis | 1], q2 = query[axis | 2], q3 = query[axis | 3],
    q4 = query[axis | 4], q5 = query[axis | 5], q6 = query[axis | 6], q7 = query[axis | 7];
  const sums = keys;
  const kept = positions;
  let count = candidates | 0;
  for (let i = count, stop = end | 0; i < stop; i++) {
    const position = kept[i];
    const at = (Math.imul(position, step) + first) | 0;
    let sum = (coordinates[at] - q0) ** 2;
    if (first > 0) sum += sums[i];
    axes: {
      if (left === 1) break axes;
      sum += (coordinates[(at + 1) | 0] - q1) ** 2;
      if (left === 2) break axes;
      sum += (coordinates[(at + 2) | 0] - q2) ** 2;
      if (left === 3) break axes;
      sum += (coordinates[(at + 3) | 0] - q3) ** 2;
      if (left === 4) break axes;
      sum += (coordinates[(at + 4) | 0] - q4) ** 2;
      if (left === 5) break axes;
      sum += (coordinates[(at + 5) | 0] - q5) ** 2;
      if (left === 6) break axes;
      sum += (coordinates[(at + 6) | 0] - q6) ** 2;
      if (left === 7) break axes;
      sum += (coordinates[(at + 7) | 0] - q7) ** 2;
    }
    sums[count] = sum;
    kept[count] = position;
    count = (count + +(sum <= bound)) | 0;
  }
  return count;
}

function measureByNorm(probe: Probe, end: number): void {
  const { tree, gaps, p, bound } = probe;
  const { coordinates, dimension } = tree;
  let count = probe.candidates;
  for (let i = count; i < end; i++) {
    for (let axis = 0, at = positions[i] * dimension; axis < dimension; axis++) {
      gaps[axis] = Math.abs(coordinates[at + axis] - point[axis]);
    }
    positions[count] = positions[i];
    count += +((keys[count] = norm(gaps, p)) <= bound);
  }
  probe.candidates = count;
}
