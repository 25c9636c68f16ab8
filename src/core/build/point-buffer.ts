import quickselect from 'quickselect';
import { type Box, contains } from '../box';
import type { PointList } from '../morton';
import type { AxisRange } from './enclose';

/** The tree's own copy of the points, rearranged until each node's points lie side by side. */
export class PointBuffer implements PointList {
  readonly coordinates: Float64Array;
  readonly ids: Int32Array;
  private medianScratch?: Float64Array;

  constructor(
    input: PointList,
    readonly dimension: number,
  ) {
    this.coordinates = input.coordinates;
    this.ids = input.ids;
  }

  /** Moves the points below `cut` to the front, and returns where the others start. */
  partition(start: number, end: number, axis: number, cut: number): number {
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
    let boundary = start;
    for (let position = start; position < end; position++) {
      if (contains(box, this.coordinates, position * this.dimension)) {
        this.swap(boundary++, position);
      }
    }
    return boundary;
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
    const { coordinates, dimension } = this;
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
