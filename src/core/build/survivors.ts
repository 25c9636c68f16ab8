import type { AxisRange } from './enclose';
import type { PointBuffer } from './point-buffer';

/** The points still inside the box that a centroid shrink is narrowing. */
export interface Survivors {
  readonly count: number;
  range(axis: number): AxisRange;
  coincide(): boolean;
  /** Drops the emptier side of the cut, and returns whether the low side stayed. */
  keepFuller(axis: number, cut: number): boolean;
}

/** Rereads the survivors at each step: the quickest way while every step drops a fair share. */
export class RescannedSurvivors implements Survivors {
  /** How many coordinates have been read so far. */
  work = 0;

  constructor(
    private readonly points: PointBuffer,
    public start: number,
    public end: number,
  ) {}

  get count(): number {
    return this.end - this.start;
  }

  range(axis: number): AxisRange {
    this.work += this.count;
    return this.points.range(this.start, this.end, axis);
  }

  coincide(): boolean {
    return this.points.coincide(this.start, this.end);
  }

  keepFuller(axis: number, cut: number): boolean {
    this.work += this.count;
    const boundary = this.points.partition(this.start, this.end, axis, cut);
    const keepLow = boundary - this.start >= this.end - boundary;
    if (keepLow) this.end = boundary;
    else this.start = boundary;
    return keepLow;
  }
}

/** A sorted, linked ring for each axis, so that a step costs only as much as it drops. */
export class SortedSurvivors implements Survivors {
  count: number;
  private readonly next: Int32Array[] = [];
  private readonly previous: Int32Array[] = [];
  /** The entry that closes each ring. The others are positions counted from `start`. */
  private readonly head: number;

  constructor(
    private readonly points: PointBuffer,
    private readonly start: number,
    end: number,
  ) {
    this.head = this.count = end - start;
    for (let axis = 0; axis < points.dimension; axis++) this.link(axis);
  }

  range(axis: number): AxisRange {
    return {
      min: this.value(this.next[axis][this.head], axis),
      max: this.value(this.previous[axis][this.head], axis),
    };
  }

  coincide(): boolean {
    return this.next.every((_, axis) => {
      const { min, max } = this.range(axis);
      return min === max;
    });
  }

  keepFuller(axis: number, cut: number): boolean {
    const [next, previous] = [this.next[axis], this.previous[axis]];
    // Walking in from both ends, the emptier side runs out first.
    let low = next[this.head];
    let high = previous[this.head];
    while (this.value(high, axis) >= cut && this.value(low, axis) < cut) {
      low = next[low];
      high = previous[high];
    }
    const keepLow = this.value(high, axis) < cut;
    const [inward, firstKept] = keepLow ? [previous, high] : [next, low];
    while (inward[this.head] !== firstKept) this.drop(inward[this.head]);
    return keepLow;
  }

  private value(entry: number, axis: number): number {
    return this.points.coordinates[(this.start + entry) * this.points.dimension + axis];
  }

  private link(axis: number): void {
    const order = Array.from({ length: this.count }, (_, entry) => entry);
    order.sort((a, b) => this.value(a, axis) - this.value(b, axis)).push(this.head);
    const next = (this.next[axis] = new Int32Array(order.length));
    const previous = (this.previous[axis] = new Int32Array(order.length));
    let last = this.head;
    for (const entry of order) {
      next[last] = entry;
      previous[entry] = last;
      last = entry;
    }
  }

  private drop(entry: number): void {
    this.next.forEach((next, axis) => {
      const previous = this.previous[axis];
      next[previous[entry]] = next[entry];
      previous[next[entry]] = previous[entry];
    });
    this.count--;
  }
}
