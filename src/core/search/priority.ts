import type { Cell } from '../cells';
import { CellQueue } from './cell-queue';
import { handOver, scanLeaf } from './collector';
import type { NearestCollector } from './nearest-collector';
import type { Probe } from './probe';
import { whileLocked } from './scratch';

/** One leaf of a priority search, just after its points were scanned. */
export interface SearchStep {
  cell: Cell;
  /** From the query to the cell. */
  distance: number;
  /** δ: the k-th best distance so far, or the radius until k points are found. */
  best: number;
  /** The search stops at the first cell past this: δ / (1 + ε). */
  stopAt: number;
  /** The best points so far. */
  ids: number[];
}

/** Scans leaves in order of distance until the next one is farther than δ / (1 + ε). */
export function searchByPriority(
  probe: Probe,
  collector: NearestCollector,
  onStep?: (step: SearchStep) => void,
): void {
  const queue = new CellQueue(probe);
  for (let cell = queue.next(probe.reach); cell; cell = queue.next(probe.reach)) {
    scanLeaf(probe, cell.node, collector, false);
    handOver(probe, collector);
    if (!onStep) continue;
    const step = {
      cell,
      distance: probe.distanceOf(queue.key),
      best: collector.worst(),
      stopAt: probe.distanceOf(probe.reach),
      ids: Array.from(collector.ids.subarray(0, collector.count)),
    };
    whileLocked(() => onStep(step));
  }
}

/** The paper's bound on the non-empty leaves that a search for one neighbor visits. */
export function cellBound(dimension: number, eps: number): number {
  return Math.ceil(1 + (6 * dimension) / eps) ** dimension;
}
