import { END, NODE_SIZE, START } from '../tree-data';
import type { Collector } from './collector';
import { farthestKey } from './kernels';
import type { Probe } from './probe';

/** Counts the points within a radius, taking a node whole when all of its box is inside. */
export class CountCollector implements Collector {
  readonly takesWholeNodes = true;
  count = 0;
  private radius = Infinity;
  /** Keys below this are inside for certain, without working out their distance. */
  private surelyInside = Infinity;

  constructor(private readonly probe: Probe) {}

  reset(radius: number): void {
    this.count = 0;
    this.radius = radius;
    this.surelyInside = this.probe.keyBelow(radius);
    this.probe.bound = this.probe.reach = this.probe.keyAbove(radius);
  }

  take(start: number, end: number): void {
    const { keys, bound } = this.probe;
    const { surelyInside } = this;
    let sure = 0;
    let possible = 0;
    for (let i = 0; i < end - start; i++) {
      sure += +(keys[i] < surelyInside);
      possible += +(keys[i] <= bound);
    }
    if (sure === possible) this.count += sure;
    else for (let i = 0; i < end - start; i++) this.count += +this.isInside(i);
  }

  takeStack(start: number, end: number): void {
    if (this.isInside(0)) this.count += end - start;
  }

  takeWhole(node: number): boolean {
    const { nodes } = this.probe.tree;
    if (!(farthestKey(this.probe, node) < this.surelyInside)) return false;
    this.count += nodes[node * NODE_SIZE + END] - nodes[node * NODE_SIZE + START];
    return true;
  }

  private isInside(slot: number): boolean {
    return this.probe.distanceOf(this.probe.keys[slot]) <= this.radius;
  }
}
