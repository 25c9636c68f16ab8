import { InputError } from '../errors';
import type { Collector } from './collector';
import { insertInOrder, LongList } from './long-list';
import type { Probe } from './probe';
import type { Query } from './query';
import { bestDistances, bestIds, keys, MOST_INSERTED, positions, RUN } from './scratch';

/** Keeps the k nearest points within a radius, ordered by reported distance and then by id. */
export class NearestCollector implements Collector {
  count = 0;
  /** The k-th best distance, or the radius until k points are found. */
  worst = Infinity;
  private k = 1;
  private eps = 0;
  private exclude = -1;
  private mask: Uint8Array | undefined = undefined;
  /** Holds the answers in place of the scratch arrays when k is large. */
  private list: LongList | undefined = undefined;
  private spareList: LongList | undefined = undefined;

  constructor(private readonly probe: Probe) {}

  get ids(): Int32Array {
    return this.list === undefined ? bestIds : this.list.ids;
  }

  get distances(): Float64Array {
    return this.list === undefined ? bestDistances : this.list.distances;
  }

  /** Starts over for the point that the probe is aimed at. */
  reset(query: Query, exclude: number, radius: number): void {
    this.count = 0;
    this.k = query.k;
    this.worst = radius;
    this.eps = query.eps;
    this.exclude = exclude;
    this.mask = query.mask;
    this.list = query.k > MOST_INSERTED ? (this.spareList ??= new LongList()) : undefined;
    if (this.list !== undefined) this.list.count = 0;
    this.probe.bound = this.probe.reach = this.probe.keyAbove(radius);
  }

  take(candidates: number): void {
    this.takeAllowed(this.mask === undefined ? candidates : this.applyMask(candidates, this.mask));
  }

  takeStack(start: number, end: number): void {
    const key = keys[0];
    if (this.probe.distanceOf(key) > this.worst) return;
    const { ids } = this.probe.tree;
    // Later points lose the tie, so k of them are enough, besides one that may be excluded.
    for (let position = start, wanted = this.k + 1; position < end && wanted > 0;) {
      let count = 0;
      for (; position < end && count < Math.min(RUN, wanted); position++) {
        if (this.mask !== undefined && !this.mask[ids[position]]) continue;
        keys[count] = key;
        positions[count++] = position;
      }
      wanted -= count;
      this.takeAllowed(count);
    }
  }

  takeWhole(): boolean {
    return false;
  }

  /** Leaves the answers in the first `count` places of `ids` and `distances`. */
  finish(): void {
    if (this.list !== undefined) this.count = this.list.keepBest(this.k);
    if (this.count > 0 && this.distances[this.count - 1] === Infinity) {
      throw new InputError('The distances are too large to represent. Scale the coordinates down.');
    }
  }

  private applyMask(candidates: number, mask: Uint8Array): number {
    const { ids } = this.probe.tree;
    let count = 0;
    for (let i = 0; i < candidates; i++) {
      keys[count] = keys[i];
      positions[count] = positions[i];
      if (mask[ids[positions[i]]]) count++;
    }
    return count;
  }

  /** From here on, the candidates' keys are their reported distances. */
  private takeAllowed(candidates: number): void {
    const { probe, k } = this;
    probe.toDistances(candidates);
    if (this.list === undefined) this.insert(candidates);
    else this.append(candidates, this.list);
    if (this.count < k) return;
    probe.bound = probe.keyAbove(this.worst);
    probe.reach = this.eps === 0 ? probe.bound : probe.keyAbove(this.worst / (1 + this.eps));
  }

  private insert(candidates: number): void {
    const k = this.k | 0;
    const exclude = this.exclude | 0;
    const { ids } = this.probe.tree;
    const distances = bestDistances;
    const found = bestIds;
    let count = this.count | 0;
    let { worst } = this;
    for (let i = 0; i < candidates; i++) {
      const distance = keys[i];
      if (distance > worst) continue;
      const id = ids[positions[i]];
      if (id === exclude) continue;
      insertInOrder(found, distances, count, id, distance);
      if (count === k || ++count === k) worst = distances[k - 1];
    }
    this.count = count;
    this.worst = worst;
  }

  private append(candidates: number, list: LongList): void {
    const { k, exclude } = this;
    const { ids } = this.probe.tree;
    for (let i = 0; i < candidates; i++) {
      const id = ids[positions[i]];
      if (keys[i] <= this.worst && id !== exclude) list.add(id, keys[i]);
    }
    // Sorting only when the list has doubled keeps the cost of a point logarithmic.
    if (list.count >= (this.count < k ? k : 2 * k)) {
      list.keepBest(k);
      this.worst = list.distances[k - 1];
    }
    this.count = list.count;
  }
}
