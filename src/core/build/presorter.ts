import type { Box } from '../box';
import { MAX_KEY_BITS, MortonSorter, type PointList } from '../morton';
import type { PointBuffer } from './point-buffer';

const FEWEST_POINTS = 48;
/** A sort needs a copy to read from. Longer runs are first partitioned where they lie. */
const MOST_COPIED_VALUES = 2 ** 21;

/** Sorts a run of points for its next several midpoint splits, which then only look up a bit. */
export class Presorter {
  private readonly sorter: MortonSorter;
  private scratch: PointList = { coordinates: new Float64Array(0), ids: new Int32Array(0) };

  constructor(private readonly points: PointBuffer) {
    this.sorter = new MortonSorter(points.dimension, points.ids.length);
  }

  /** Returns the number of halvings that the run is now sorted for, which may be 0. */
  sort(start: number, end: number, box: Box, firstAxis: number): number {
    const count = end - start;
    const tooLong = count * this.points.dimension > MOST_COPIED_VALUES && !this.points.borrowed;
    if (count < FEWEST_POINTS || tooLong) return 0;
    const bits = Math.min(MAX_KEY_BITS, 30 - Math.clz32(count));
    if (!halvesExactly(box, bits)) return 0;
    this.sorter.sort(this.copyOf(start, end), count, this.points, start, box, firstAxis, bits);
    return bits;
  }

  /** Where the high side starts, in a run that is sorted for `bits` more halvings. */
  boundary(start: number, end: number, bits: number): number {
    const { keys } = this.sorter;
    let low = start;
    for (let count = end - start; count > 1;) {
      const half = count >> 1;
      low += half & (((keys[low + half - 1] >> (bits - 1)) & 1) - 1);
      count -= half;
    }
    return low + 1 - ((keys[low] >> (bits - 1)) & 1);
  }

  private copyOf(start: number, end: number): PointList {
    const { coordinates, ids, dimension } = this.points;
    const count = end - start;
    // Nothing has moved while the points are borrowed, so this run is all of them.
    if (this.points.borrowed) return this.points.leaveBorrowed();
    if (this.scratch.ids.length < count) {
      const capacity = Math.max(count, Math.min(ids.length, 2 * this.scratch.ids.length));
      this.scratch = {
        coordinates: new Float64Array(capacity * dimension),
        ids: new Int32Array(capacity),
      };
    }
    this.scratch.coordinates.set(coordinates.subarray(start * dimension, end * dimension));
    this.scratch.ids.set(ids.subarray(start, end));
    return this.scratch;
  }
}

/** Whether no axis runs out of floats, or of exponent, within `bits` halvings. */
function halvesExactly({ lo, hi }: Box, bits: number): boolean {
  for (let axis = 0; axis < lo.length; axis++) {
    const smallest = (hi[axis] - lo[axis]) / (1 << bits);
    if (smallest < 2 ** -50 * Math.max(-lo[axis], hi[axis], 2 ** -900)) return false;
  }
  return true;
}
