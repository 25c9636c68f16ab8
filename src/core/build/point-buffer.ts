import quickselect from 'quickselect';
import { type Box, contains } from '../box';
import type { PointList } from '../morton';
import { sharedArray } from '../shared-array';
import type { AxisRange } from './enclose';

/** The tree's points, rearranged until each node's points lie side by side. */
export class PointBuffer implements PointList {
  coordinates: Float64Array;
  ids: Int32Array;
  private medianScratch?: Float64Array;

  constructor(
    points: PointList,
    readonly dimension: number,
    private readonly extent: Box,
    /** The arrays are still the caller's, and must be left before anything moves. */
    public borrowed: boolean,
  ) {
    this.coordinates = points.coordinates;
    this.ids = points.ids;
  }

  /** Moves to blank arrays of its own, and returns the caller's for them to be filled from. */
  leaveBorrowed(): PointList {
    const { coordinates, ids } = this;
    this.coordinates = sharedArray(Float64Array, coordinates.length);
    this.ids = sharedArray(Int32Array, ids.length);
    this.borrowed = false;
    return { coordinates, ids };
  }

  own(): void {
    if (!this.borrowed) return;
    const { coordinates, ids } = this.leaveBorrowed();
    this.coordinates.set(coordinates);
    this.ids.set(ids);
  }

  /** Whether points lie on both sides of a cut. Where they do, the first few usually show it. */
  straddle(start: number, end: number, axis: number, cut: number): boolean {
    const { coordinates, dimension } = this;
    const lastIsLow = coordinates[(end - 1) * dimension + axis] < cut;
    for (let at = start * dimension + axis; at < end * dimension; at += dimension) {
      if (coordinates[at] < cut !== lastIsLow) return true;
    }
    return false;
  }

  /** Moves the points below `cut` to the front, and returns where the others start. */
  partition(start: number, end: number, axis: number, cut: number): number {
    this.own();
    const { coordinates, dimension } = this;
    for (let low = start, high = end - 1; ; low++, high--) {
      while (low <= high && coordinates[low * dimension + axis] < cut) low++;
      while (low < high && coordinates[high * dimension + axis] >= cut) high--;
      if (low >= high) return low;
      this.swap(low, high);
    }
  }

  /** Moves the points inside `box` to the front, and returns where the others start. */
  partitionByBox(start: number, end: number, box: Box): number {
    this.own();
    let boundary = start;
    for (let position = start; position < end; position++) {
      if (contains(box, this.coordinates, position * this.dimension)) {
        this.swap(boundary++, position);
      }
    }
    return boundary;
  }

  sortIds(start: number, end: number): void {
    this.own();
    this.ids.subarray(start, end).sort();
  }

  coincide(start: number, end: number): boolean {
    const { coordinates, dimension } = this;
    for (let at = (start + 1) * dimension; at < end * dimension; at++) {
      if (coordinates[at] !== coordinates[at - dimension]) return false;
    }
    return true;
  }

  median(start: number, end: number, axis: number): number {
    const values = (this.medianScratch ??= new Float64Array(this.ids.length));
    const count = end - start;
    for (let i = 0; i < count; i++) {
      values[i] = this.coordinates[(start + i) * this.dimension + axis];
    }
    quickselect(values as unknown as number[], count >> 1, 0, count - 1);
    return values[count >> 1];
  }

  range(start: number, end: number, axis: number): AxisRange {
    const { coordinates, dimension, extent } = this;
    if (end - start === this.ids.length) return { min: extent.lo[axis], max: extent.hi[axis] };
    let min = Infinity;
    let max = -Infinity;
    for (let at = start * dimension + axis; at < end * dimension; at += dimension) {
      if (coordinates[at] < min) min = coordinates[at];
      if (coordinates[at] > max) max = coordinates[at];
    }
    return { min, max };
  }

  private swap(a: number, b: number): void {
    const { coordinates, dimension, ids } = this;
    const id = ids[a];
    ids[a] = ids[b];
    ids[b] = id;
    for (let i = a * dimension, j = b * dimension, end = i + dimension; i < end; i++, j++) {
      const x = coordinates[i];
      coordinates[i] = coordinates[j];
      coordinates[j] = x;
    }
  }
}
