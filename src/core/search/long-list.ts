/** Answers too many to keep in order as they come. */
export class LongList {
  ids: Int32Array;
  distances: Float64Array;

  constructor(
    ids: Int32Array,
    distances: Float64Array,
    public count: number,
  ) {
    this.ids = ids.slice();
    this.distances = distances.slice();
  }

  add(id: number, distance: number): void {
    if (this.count === this.ids.length) {
      const { ids, distances } = this;
      (this.ids = new Int32Array(2 * this.count)).set(ids);
      (this.distances = new Float64Array(2 * this.count)).set(distances);
    }
    this.ids[this.count] = id;
    this.distances[this.count++] = distance;
  }

  /** Sorts by distance and then by id, drops all but the first k, and returns how many remain. */
  keepBest(k: number): number {
    const distances = this.distances.slice(0, this.count);
    const ids = this.ids.slice(0, this.count);
    const order = Array.from(ids.keys());
    order.sort((a, b) => distances[a] - distances[b] || ids[a] - ids[b]);
    this.count = Math.min(this.count, k);
    for (let rank = 0; rank < this.count; rank++) {
      this.distances[rank] = distances[order[rank]];
      this.ids[rank] = ids[order[rank]];
    }
    return this.count;
  }
}
