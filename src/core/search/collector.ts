import { POINTS_IN_WORD } from '../sieves';
import { END, KIND, NODE_SIZE, SIEVE, STACKED_LEAF, START } from '../tree-data';
import { isOutOfReach } from './box-keys';
import { measureListed, measureRun } from './kernels';
import type { Probe } from './probe';
import { RUN } from './scratch';
import { openWindow, sift } from './sift';

/** What a traversal feeds. A collector lowers the probe's bound and reach as it learns. */
export interface Collector {
  /** Takes the probe's candidates. */
  take(): void;
  /** Takes a run of equal points, sorted by id, of which the first is the one candidate. */
  takeStack(start: number, end: number): void;
  /** May settle all of a node's points at once, and returns whether it did. */
  takeWhole(node: number): boolean;
}

/** Gives the collector the candidates, if more than `kept` have gathered. */
export function handOver(probe: Probe, collector: Collector, kept = 0): void {
  if (probe.candidates <= kept) return;
  collector.take();
  probe.candidates = 0;
}

/**
 * Up to the probe's `patience` of candidates may be left to hand over.
 * `tested` says that the leaf's box is the one that was found in reach last.
 */
export function scanLeaf(probe: Probe, leaf: number, collector: Collector, tested: boolean): void {
  const { nodes } = probe.tree;
  const at = Math.imul(leaf, NODE_SIZE);
  const start = nodes[at | START];
  const end = nodes[at | END];
  if (start === end) return;
  probe.visited.leaves++;
  if (nodes[at | KIND] === STACKED_LEAF) scanStack(probe, start, end, collector);
  else if (nodes[at | SIEVE] < 0) scan(probe, start, end, collector);
  else if (tested || !isOutOfReach(probe, leaf)) siftLeaf(probe, leaf, start, end, collector);
}

/** Measures every point between two positions. Over all of them, this is brute force. */
export function scan(probe: Probe, start: number, end: number, collector: Collector): void {
  probe.visited.points += end - start;
  let from = start | 0;
  for (; end - from > RUN; from += RUN) scanRun(probe, from, from + RUN, collector);
  if (from < end) scanRun(probe, from, end, collector);
}

function scanRun(probe: Probe, start: number, end: number, collector: Collector): void {
  measureRun(probe, start, end);
  handOver(probe, collector, probe.patience);
}

function scanStack(probe: Probe, start: number, end: number, collector: Collector): void {
  handOver(probe, collector);
  probe.visited.points++;
  measureRun(probe, start, start + 1);
  if (probe.candidates > 0) collector.takeStack(start, end);
  probe.candidates = 0;
}

function siftLeaf(
  probe: Probe,
  leaf: number,
  start: number,
  end: number,
  collector: Collector,
): void {
  let from = start;
  // A window needs a bound, which the first points give.
  for (; from < end && probe.bound === Infinity; from += POINTS_IN_WORD) {
    scan(probe, from, Math.min(end, from + POINTS_IN_WORD), collector);
  }
  if (from >= end || !openWindow(probe, leaf)) return;
  for (; from < end; from += RUN) {
    const listed = sift(probe, leaf, from, Math.min(end, from + RUN));
    if (listed === probe.candidates) continue;
    probe.visited.points += listed - probe.candidates;
    measureListed(probe, listed);
    handOver(probe, collector, probe.patience);
  }
}
