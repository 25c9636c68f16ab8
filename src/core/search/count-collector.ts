import { END, NODE_SIZE, START } from '../tree-data';
import type { Collector } from './collector';
import { farthestKey } from './box-keys';
import type { Probe } from './probe';
import { keys, RUN } from './scratch';

/** Fewer points than this are measured sooner than their box is found to be inside. */
const FEWEST_TAKEN_WHOLE = 48;

/** Counts the points within a radius, taking a node whole when all of its box is inside. */
export class CountCollector implements Collector {
  count = 0;
  private radius = Infinity;
  /** Keys below this are inside for certain, without working out their distance. */
  private surelyInside = Infinity;

  constructor(private readonly probe: Probe) {}

  reset(radius: number): void {
    this.count = 0;
    this.radius = radius;
    this.surelyInside = this.probe.keyBelow(radius);
    this.probe.limitTo(radius, RUN);
  }

  take(): void {
    const { candidates } = this.probe;
    let inside = candidates;
    for (let i = 0; i < candidates; i++) if (!this.isInside(keys[i])) inside--;
    this.count += inside;
  }

  takeStack(start: number, end: number): void {
    if (this.isInside(keys[0])) this.count += end - start;
  }

  takeWhole(node: number): boolean {
    const { nodes } = this.probe.tree;
    const size = nodes[node * NODE_SIZE + END] - nodes[node * NODE_SIZE + START];
    if (size < FEWEST_TAKEN_WHOLE || farthestKey(this.probe, node) >= this.surelyInside)
      return false;
    this.count += size;
    return true;
  }

  private isInside(key: number): boolean {
    return key < this.surelyInside || this.probe.distanceOf(key) <= this.radius;
  }
}
