const FIRST_CAPACITY = 256;
/** A bucket with more answers than this is sorted by comparison, not by insertion. */
const MOST_INSERTED = 32;

/** Answers too many to keep in order as they come. */
export class LongList {
  count = 0;
  ids = new Int32Array(FIRST_CAPACITY);
  distances = new Float64Array(FIRST_CAPACITY);
  private spareIds = new Int32Array(FIRST_CAPACITY);
  private spareDistances = new Float64Array(FIRST_CAPACITY);
  private ends = new Int32Array(FIRST_CAPACITY + 1);

  add(id: number, distance: number): void {
    if (this.count === this.ids.length) this.grow();
    this.ids[this.count] = id;
    this.distances[this.count++] = distance;
  }

  /** Sorts by distance and then by id, drops all but the first k, and returns how many remain. */
  keepBest(k: number): number {
    this.distribute();
    const { ends, count } = this;
    for (let bucket = 0, start = 0; bucket < count; start = ends[bucket++]) {
      if (ends[bucket] - start > MOST_INSERTED) this.sortByComparison(start, ends[bucket]);
    }
    this.finishByInsertion();
    return (this.count = Math.min(count, k));
  }

  /** Spreads the answers over as many buckets by distance, which leaves them nearly in order. */
  private distribute(): void {
    const { ids, distances, spareIds, spareDistances, ends, count } = this;
    let farthest = 0;
    for (let i = 0; i < count; i++) if (distances[i] > farthest) farthest = distances[i];
    const bucketOf = (i: number): number => ((distances[i] / farthest) ** 2 * (count - 1)) | 0;
    ends.fill(0, 0, count + 1);
    for (let i = 0; i < count; i++) ends[bucketOf(i) + 1]++;
    for (let bucket = 1; bucket < count; bucket++) ends[bucket] += ends[bucket - 1];
    for (let i = 0; i < count; i++) {
      const at = ends[bucketOf(i)]++;
      spareIds[at] = ids[i];
      spareDistances[at] = distances[i];
    }
    this.ids = spareIds;
    this.distances = spareDistances;
    this.spareIds = ids;
    this.spareDistances = distances;
  }

  private sortByComparison(start: number, end: number): void {
    const distances = this.distances.slice(start, end);
    const ids = this.ids.slice(start, end);
    const order = Array.from(ids.keys());
    // Ties too, or the insertion pass would take quadratic time over them.
    order.sort((a, b) => distances[a] - distances[b] || ids[a] - ids[b]);
    order.forEach((from, rank) => {
      this.distances[start + rank] = distances[from];
      this.ids[start + rank] = ids[from];
    });
  }

  private finishByInsertion(): void {
    const { ids, distances, count } = this;
    for (let i = 1; i < count; i++) {
      const id = ids[i];
      const distance = distances[i];
      let at = i;
      for (; at > 0; at--) {
        const before = distances[at - 1];
        if (before <= distance && (before < distance || ids[at - 1] < id)) break;
        distances[at] = before;
        ids[at] = ids[at - 1];
      }
      distances[at] = distance;
      ids[at] = id;
    }
  }

  private grow(): void {
    const { ids, distances } = this;
    const capacity = 2 * this.count;
    (this.ids = new Int32Array(capacity)).set(ids);
    (this.distances = new Float64Array(capacity)).set(distances);
    this.spareIds = new Int32Array(capacity);
    this.spareDistances = new Float64Array(capacity);
    this.ends = new Int32Array(capacity + 1);
  }
}
