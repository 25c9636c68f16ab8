import { InputError } from '../errors';
import type { Collector } from './collector';
import type { Probe } from './probe';
import type { Query } from './query';

/** Up to this many answers are kept in order by insertion. More are sorted in bulk. */
const MOST_INSERTED = 128;

/** Keeps the k nearest points within a radius, ordered by reported distance and then by id. */
export class NearestCollector implements Collector {
  readonly takesWholeNodes = false;
  count = 0;
  distances = new Float64Array(MOST_INSERTED + 1);
  ids = new Int32Array(MOST_INSERTED + 1);
  /** The k-th best distance, or the radius until k points are found. */
  worst = Infinity;
  private k = 1;
  private radius = Infinity;
  private eps = 0;
  private exclude = -1;
  private mask: Uint8Array | undefined = undefined;

  constructor(private readonly probe: Probe) {}

  /** Starts over for the point that the probe is aimed at. */
  reset(query: Query, exclude: number): void {
    this.count = 0;
    this.k = query.k;
    this.worst = this.radius = query.radius;
    this.eps = query.eps;
    this.exclude = exclude;
    this.mask = query.mask;
    this.probe.bound = this.probe.reach = this.probe.keyAbove(query.radius);
  }

  take(start: number, end: number): void {
    const { probe, exclude, mask } = this;
    const { keys } = probe;
    const { ids } = probe.tree;
    for (let i = 0, count = end - start; i < count; i++) {
      if (keys[i] > probe.bound) continue;
      const id = ids[start + i];
      if (id !== exclude && (mask === undefined || mask[id] !== 0)) this.offer(i, id);
    }
  }

  takeStack(start: number, end: number): void {
    const { exclude, mask } = this;
    const { ids } = this.probe.tree;
    for (let position = start, offered = 0; position < end && offered < this.k; position++) {
      const id = ids[position];
      if (id === exclude || (mask !== undefined && mask[id] === 0)) continue;
      if (!this.offer(0, id)) return;
      offered++;
    }
  }

  takeWhole(): boolean {
    return false;
  }

  /** Leaves the answers in the first `count` places of `ids` and `distances`. */
  finish(): void {
    if (this.count > MOST_INSERTED) this.sortAndTrim();
    if (this.count > 0 && this.distances[this.count - 1] === Infinity) {
      throw new InputError('The distances are too large to represent. Scale the coordinates down.');
    }
  }

  /** Offers the point whose key is `probe.keys[slot]`. Returns false if it was too far. */
  private offer(slot: number, id: number): boolean {
    const distance = this.probe.distanceOf(this.probe.keys[slot]);
    if (distance > this.worst) return false;
    const { k, distances, ids } = this;
    let at = this.count;
    if (at < MOST_INSERTED || k <= MOST_INSERTED) {
      for (; at > 0; at--) {
        const before = distances[at - 1];
        if (before < distance || (before === distance && ids[at - 1] < id)) break;
        distances[at] = before;
        ids[at] = ids[at - 1];
      }
    }
    distances[at] = distance;
    ids[at] = id;
    if (k > MOST_INSERTED) this.appended();
    else if (this.count === k || ++this.count === k) this.tighten();
    return true;
  }

  private appended(): void {
    this.count++;
    if (this.count === 2 * this.k || (this.count === this.k && this.worst === this.radius)) {
      this.sortAndTrim();
      this.tighten();
    }
    if (this.count < this.ids.length) return;
    const { distances, ids } = this;
    (this.distances = new Float64Array(2 * this.count)).set(distances);
    (this.ids = new Int32Array(2 * this.count)).set(ids);
  }

  private tighten(): void {
    const { probe } = this;
    const worst = (this.worst = this.distances[this.k - 1]);
    probe.bound = probe.keyAbove(worst);
    probe.reach = this.eps === 0 ? probe.bound : probe.keyAbove(worst / (1 + this.eps));
  }

  private sortAndTrim(): void {
    const distances = this.distances.slice(0, this.count);
    const ids = this.ids.slice(0, this.count);
    const order = Array.from(ids.keys());
    order.sort((a, b) => distances[a] - distances[b] || ids[a] - ids[b]);
    this.count = Math.min(this.count, this.k);
    for (let rank = 0; rank < this.count; rank++) {
      this.distances[rank] = distances[order[rank]];
      this.ids[rank] = ids[order[rank]];
    }
  }
}
