import type { Box } from './box';

export const MAX_KEY_BITS = 16;

/** Flat points with the id of each. */
export interface PointList {
  coordinates: Float64Array;
  ids: Int32Array;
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
    for (let turn = 0; turn < Math.min(bits, this.dimension); turn++) {
      this.addAxis(from.coordinates, count, box, (firstAxis + turn) % this.dimension, bits - turn);
    }
    this.countKeys(count, start, bits);
    this.scatter(from, count, to);
  }

  private addAxis(points: Float64Array, count: number, box: Box, axis: number, bits: number): void {
    const { dimension, spread, unsortedKeys } = this;
    const lastCell = (1 << Math.ceil(bits / dimension)) - 1;
    const shift = (bits - 1) % dimension;
    const scale = (lastCell + 1) / (box.hi[axis] - box.lo[axis]);
    // Subtracting after the floor keeps this exact on a power-of-two grid.
    const origin = Math.floor(box.lo[axis] * scale);
    for (let i = 0, at = axis; i < count; i++, at = (at + dimension) | 0) {
      const cell = (Math.floor(points[at] * scale) - origin) & lastCell;
      unsortedKeys[i] |= spread[cell] << shift;
    }
  }

  private countKeys(count: number, start: number, bits: number): void {
    const { offsets, unsortedKeys } = this;
    const keyCount = 1 << bits;
    offsets.fill(0, 0, keyCount + 1);
    for (let i = 0; i < count; i++) offsets[unsortedKeys[i] + 1]++;
    offsets[0] = start;
    for (let key = 0, sum = start; key < keyCount; key++) {
      sum += offsets[key + 1];
      offsets[key + 1] = sum;
    }
  }

  private scatter(from: PointList, count: number, to: PointList): void {
    const { dimension, offsets, unsortedKeys, keys } = this;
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

export function countingIds(count: number): Int32Array {
  const ids = new Int32Array(count);
  for (let id = 0; id < count; id++) ids[id] = id;
  return ids;
}
