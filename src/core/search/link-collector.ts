import { NODE_SIZE, START } from '../tree-data';
import { rootOf, unite } from '../union-find';
import type { Collector } from './collector';
import type { Probe } from './probe';
import { keys, positions } from './scratch';

/** Points linked so far. Its arrays are shared, so threads can link different points at once. */
export interface Links {
  tolerance: number;
  /** A union-find over ids. */
  parents: Int32Array;
  /** 1 for each node whose points are all within the tolerance of each other, and so united. */
  cliques: Uint8Array;
}

/** Unites a point with those near it, passing over the cliques that it has already joined. */
export class LinkCollector implements Collector {
  private id = 0;

  constructor(
    private readonly probe: Probe,
    private readonly links: Links,
  ) {}

  reset(id: number): void {
    this.id = id;
    this.probe.limitTo(this.links.tolerance, 0);
  }

  take(): void {
    const { probe, links } = this;
    for (let i = 0; i < probe.candidates; i++) {
      if (probe.distanceOf(keys[i]) > links.tolerance) continue;
      unite(links.parents, this.id, probe.tree.ids[positions[i]]);
    }
  }

  /** A stack is a clique, so its first point stands for all. */
  takeStack(): void {
    this.take();
  }

  takeWhole(node: number): boolean {
    const { parents, cliques } = this.links;
    if (cliques[node] === 0) return false;
    const { ids, nodes } = this.probe.tree;
    return rootOf(parents, ids[nodes[node * NODE_SIZE + START]]) === rootOf(parents, this.id);
  }
}
