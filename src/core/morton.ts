import type { Box } from './box';

export const MAX_KEY_BITS = 16;

/** Flat points with the id of each. */
export interface PointList {
  coordinates: Float64Array;
  ids: Int32Array;
}

/** The cells along one axis, and where their bits go in a key. */
interface Grid {
  axis: number;
  scale: number;
  origin: number;
  lastCell: number;
  shift: number;
}

/**
 * Orders points by the midpoint box that they fall in after several halvings. Those boxes are
 * prefixes of the Morton code, so one counting sort does the work of that many partitions.
 */
export class MortonSorter {
  /** After a sort, the key at each sorted position. The highest bit is the first halving. */
  readonly keys: Uint16Array;
  private readonly unsortedKeys: Uint16Array;
  private readonly offsets: Int32Array;
  /** A cell number with `dimension - 1` zeros between its bits. */
  private readonly spread: Uint16Array;

  constructor(
    private readonly dimension: number,
    capacity: number,
  ) {
    const bits = Math.min(MAX_KEY_BITS, 32 - Math.clz32(capacity));
    this.keys = new Uint16Array(capacity);
    this.unsortedKeys = new Uint16Array(capacity);
    this.offsets = new Int32Array((1 << bits) + 1);
    this.spread = new Uint16Array(1 << Math.ceil(bits / dimension));
    for (let cell = 1; cell < this.spread.length; cell++) {
      this.spread[cell] = (this.spread[cell >> 1] << dimension) | (cell & 1);
    }
  }

  /**
   * Writes the first `count` points of `from` to `to`, from position `start` on, ordered by `bits`
   * halvings of `box` that take the axes in turn from `firstAxis`. 2^bits is at most 2 × capacity.
   */
  sort(
    from: PointList,
    count: number,
    to: PointList,
    start: number,
    box: Box,
    firstAxis: number,
    bits: number,
  ): void {
    this.unsortedKeys.fill(0, 0, count);
    for (let turn = 0; turn < Math.min(bits, this.dimension); turn += 3) {
      const grids = [turn, turn + 1, turn + 2].map((each) =>
        this.gridOf(box, firstAxis, each, bits),
      );
      this.addAxes(from.coordinates, count, grids[0], grids[1], grids[2]);
    }
    this.countKeys(count, start, bits);
    this.scatter(from, count, to);
  }

  /** A turn past the last axis gets a grid of one cell, which adds nothing to a key. */
  private gridOf({ lo, hi }: Box, firstAxis: number, turn: number, bits: number): Grid {
    const { dimension } = this;
    const axis = (firstAxis + turn) % dimension;
    const left = turn < dimension ? Math.max(0, bits - turn) : 0;
    const cells = 1 << Math.ceil(left / dimension);
    const scale = cells / (hi[axis] - lo[axis]);
    const shift = (left + dimension - 1) % dimension;
    return { axis, scale, origin: Math.floor(lo[axis] * scale), lastCell: cells - 1, shift };
  }

  /** Three axes in one pass, since a turn of the loop costs more than an axis does. */
  private addAxes(points: Float64Array, count: number, a: Grid, b: Grid, c: Grid): void {
    const { spread, unsortedKeys } = this;
    const dimension = this.dimension | 0;
    // prettier-ignore
    const axisA = a.axis | 0, scaleA = a.scale, originA = a.origin | 0, lastA = a.lastCell | 0, shiftA = a.shift | 0,
      axisB = b.axis | 0, scaleB = b.scale, originB = b.origin | 0, lastB = b.lastCell | 0, shiftB = b.shift | 0,
      axisC = c.axis | 0, scaleC = c.scale, originC = c.origin | 0, lastC = c.lastCell | 0, shiftC = c.shift | 0;
    for (let i = 0, at = 0, end = count | 0; i < end; i++, at = (at + dimension) | 0) {
      // Subtracting after the floor keeps this exact on a power-of-two grid.
      const cellA = ((Math.floor(points[(at + axisA) | 0] * scaleA) | 0) - originA) & lastA;
      const cellB = ((Math.floor(points[(at + axisB) | 0] * scaleB) | 0) - originB) & lastB;
      const cellC = ((Math.floor(points[(at + axisC) | 0] * scaleC) | 0) - originC) & lastC;
      unsortedKeys[i] |=
        (spread[cellA] << shiftA) | (spread[cellB] << shiftB) | (spread[cellC] << shiftC);
    }
  }

  private countKeys(count: number, start: number, bits: number): void {
    const { offsets } = this;
    offsets.fill(0, 0, (1 << bits) + 1);
    tally(this.unsortedKeys, count, offsets);
    offsets[0] = start;
    accumulate(offsets, 1 << bits);
  }

  private scatter(from: PointList, count: number, to: PointList): void {
    const { offsets, unsortedKeys, keys } = this;
    const dimension = this.dimension | 0;
    const { coordinates: source, ids: sourceIds } = from;
    const { coordinates: target, ids: targetIds } = to;
    for (let i = 0; i < count; i++) {
      const key = unsortedKeys[i];
      const position = offsets[key]++;
      keys[position] = key;
      targetIds[position] = sourceIds[i];
      const read = Math.imul(i, dimension);
      const write = Math.imul(position, dimension);
      // Up to three axes go without an inner loop, which would cost more than the copying.
      target[write] = source[read];
      if (dimension === 1) continue;
      target[(write + 1) | 0] = source[(read + 1) | 0];
      if (dimension === 2) continue;
      target[(write + 2) | 0] = source[(read + 2) | 0];
      if (dimension === 3) continue;
      for (let axis = 3; axis < dimension; axis++)
        target[(write + axis) | 0] = source[(read + axis) | 0];
    }
  }
}

function tally(keys: Uint16Array, count: number, counts: Int32Array): void {
  for (let i = 0; i < count; i++) counts[keys[i] + 1]++;
}

function accumulate(counts: Int32Array, last: number): void {
  for (let key = 1, sum = counts[0]; key <= last; key++)
    counts[key] = sum = (sum + counts[key]) | 0;
}

export function countingIds(count: number): Int32Array {
  const ids = new Int32Array(count);
  for (let id = 0; id < count; id++) ids[id] = id;
  return ids;
}
