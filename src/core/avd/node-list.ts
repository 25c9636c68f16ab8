import { type AvdOptions, MEGABYTE, OverBudget } from './avd-options';

/** Integers that grow up to a diagram's memory budget and no further. */
export class NodeList {
  values = new Int32Array(1024);
  length = 0;
  readonly limit: number;

  constructor(private readonly options: Required<AvdOptions>) {
    this.limit = Math.floor((options.maxMegabytes * MEGABYTE) / Int32Array.BYTES_PER_ELEMENT);
  }

  /** Returns the offset of `count` new places. It may replace `values`. */
  allocate(count: number): number {
    const offset = this.length;
    this.length += count;
    if (this.length > this.limit) throw new OverBudget(this.options);
    if (this.length > this.values.length) {
      const { values } = this;
      (this.values = new Int32Array(Math.min(this.limit, 2 * this.length))).set(values);
    }
    return offset;
  }
}
