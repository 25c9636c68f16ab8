import { InputError } from '../errors';
import type { Collector } from './collector';
import { LongList } from './long-list';
import type { Probe } from './probe';
import type { Query } from './query';
import { keys, positions, RUN } from './scratch';
import { bestIds, bestKeys, insertCandidates, MOST_INSERTED } from './short-list';

/** Keeps the k nearest points within a radius, ordered by reported distance and then by id. */
export class NearestCollector implements Collector {
  count = 0;
  private k = 1;
  /** A long list lowers this to its k-th distance. */
  private radius = Infinity;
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

  /** Only once the search is finished. */
  get distances(): Float64Array {
    return this.list === undefined ? bestKeys : this.list.distances;
  }

  /** Starts over for the point that the probe is aimed at. */
  reset(query: Query, exclude: number, radius: number): void {
    const { k } = query;
    this.count = 0;
    this.k = k;
    this.radius = radius;
    this.eps = query.eps;
    this.exclude = exclude;
    this.mask = query.mask;
    this.list = k > MOST_INSERTED ? (this.spareList ??= new LongList()) : undefined;
    if (this.list !== undefined) this.list.count = 0;
    // Within a radius few more than k are met, and those are sorted fastest all at once.
    this.probe.limitTo(radius, radius < Infinity && k > 1 ? (k < RUN / 3 ? 3 * k : RUN) : 0);
  }

  take(): void {
    const { probe, k, mask, list } = this;
    if (mask !== undefined) this.applyMask(mask);
    if (list !== undefined) this.append(list);
    else this.count = insertCandidates(probe, this.count, k, this.exclude);
    if (this.count < k) return;
    probe.patience = 0;
    probe.reach = this.eps === 0 ? probe.bound : probe.keyAbove(this.worst() / (1 + this.eps));
  }

  takeStack(start: number, end: number): void {
    const { probe, mask, exclude } = this;
    const { ids } = probe.tree;
    const key = keys[0];
    // Later points lose the tie, so k of them are enough.
    for (let position = start, wanted = this.k; position < end && wanted > 0;) {
      let count = 0;
      for (; position < end && count < wanted && count < RUN; position++) {
        const id = ids[position];
        if (id === exclude || (mask !== undefined && !mask[id])) continue;
        keys[count] = key;
        positions[count++] = position;
      }
      // A full set of nearer points replaces the short list, without pushing it out one by one.
      if (
        this.list === undefined &&
        count === this.k &&
        key * probe.stretch + probe.margin < bestKeys[0]
      )
        this.count = 0;
      wanted -= probe.candidates = count;
      this.take();
    }
  }

  takeWhole(): boolean {
    return false;
  }

  /** The k-th best distance so far, or the radius until k points are found. */
  worst(): number {
    const { list, k, radius } = this;
    if (list !== undefined || this.count < k) return radius;
    return Math.min(radius, this.probe.distanceOf(bestKeys[k - 1]));
  }

  /** Leaves the answers in the first `count` places of `ids` and `distances`. */
  finish(): void {
    const { probe, list, radius } = this;
    let count = this.count | 0;
    if (list !== undefined) count = list.keepBest(this.k);
    else {
      const best = bestKeys;
      for (let rank = 0; rank < count; rank++) best[rank] = probe.distanceOf(best[rank]);
      // The bound lets a little more through than the radius does.
      while (count > 0 && best[count - 1] > radius) count--;
    }
    this.count = count;
    if (this.count > 0 && this.distances[this.count - 1] === Infinity) {
      throw new InputError('The distances are too large to represent. Scale the coordinates down.');
    }
  }

  private applyMask(mask: Uint8Array): void {
    const { probe } = this;
    const { ids } = probe.tree;
    let count = 0;
    for (let i = 0; i < probe.candidates; i++) {
      keys[count] = keys[i];
      positions[count] = positions[i];
      if (mask[ids[positions[i]]]) count++;
    }
    probe.candidates = count;
  }

  private append(list: LongList): void {
    const { probe, k, exclude } = this;
    const { ids } = probe.tree;
    for (let i = 0; i < probe.candidates; i++) {
      const id = ids[positions[i]];
      const distance = probe.distanceOf(keys[i]);
      if (distance <= this.radius && id !== exclude) list.add(id, distance);
    }
    // Sorting only when the list has doubled keeps the cost of a point logarithmic.
    if (list.count >= (this.count < k ? k : 2 * k)) {
      list.keepBest(k);
      probe.bound = probe.keyAbove((this.radius = list.distances[k - 1]));
    }
    this.count = list.count;
  }
}
