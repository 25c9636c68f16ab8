import { END, KIND, NODE_SIZE, STACKED_LEAF, START } from '../tree-data';
import { measurePoints } from './kernels';
import type { Probe } from './probe';

/** What a traversal feeds. A collector lowers the probe's bound and reach as it learns. */
export interface Collector {
  /** Whether `takeWhole` is worth asking. */
  readonly takesWholeNodes: boolean;
  /** Takes the run of points whose keys are in `probe.keys`. */
  take(start: number, end: number): void;
  /** Takes a run of equal points, sorted by id, whose key is first in `probe.keys`. */
  takeStack(start: number, end: number): void;
  /** May settle all of a node's points at once, and returns whether it did. */
  takeWhole(node: number): boolean;
}

export function scanLeaf(probe: Probe, node: number, collector: Collector): void {
  const { nodes } = probe.tree;
  const start = nodes[node * NODE_SIZE + START];
  const end = nodes[node * NODE_SIZE + END];
  if (start === end) return;
  probe.visited.leaves++;
  if (nodes[node * NODE_SIZE + KIND] === STACKED_LEAF) {
    probe.visited.points++;
    measurePoints(probe, start, start + 1);
    if (probe.keys[0] <= probe.bound) collector.takeStack(start, end);
  } else {
    scanRun(probe, start, end, collector);
  }
}

/** The run must fit `probe.keys`. */
export function scanRun(probe: Probe, start: number, end: number, collector: Collector): void {
  probe.visited.points += end - start;
  measurePoints(probe, start, end);
  collector.take(start, end);
}

/** Brute force over the tree's points: every one is measured and no node is consulted. */
export function scanAll(probe: Probe, collector: Collector): void {
  const size = probe.tree.ids.length;
  for (let start = 0; start < size; start += probe.keys.length) {
    scanRun(probe, start, Math.min(size, start + probe.keys.length), collector);
  }
}
