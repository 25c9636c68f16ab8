import { END, KIND, NODE_SIZE, STACKED_LEAF, START } from '../tree-data';
import { measurePoints } from './kernels';
import type { Probe } from './probe';
import { RUN } from './scratch';

/** What a traversal feeds. A collector lowers the probe's bound and reach as it learns. */
export interface Collector {
  /** Takes the candidates in the scratch arrays. */
  take(candidates: number): void;
  /** Takes a run of equal points, sorted by id, of which the first is the one candidate. */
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
  if (nodes[node * NODE_SIZE + KIND] !== STACKED_LEAF) return scan(probe, start, end, collector);
  probe.visited.points++;
  if (measurePoints(probe, start, start + 1) > 0) collector.takeStack(start, end);
}

/** Measures every point between two positions. Over all of them, this is brute force. */
export function scan(probe: Probe, start: number, end: number, collector: Collector): void {
  probe.visited.points += end - start;
  for (let from = start; from < end; from += RUN) {
    const candidates = measurePoints(probe, from, Math.min(end, from + RUN));
    if (candidates > 0) collector.take(candidates);
  }
}
