import { idsIn } from '../../core/cells';
import { InputError } from '../../core/errors';
import type { Monitor } from '../../core/monitor';
import { openIndex, type PointIndex } from '../../core/point-index';
import { cellBound } from '../../core/search/priority';
import type { QueryStats } from '../../core/search/probe';
import { DEFAULT_K, type QueryOptions } from '../../core/search/query';
import { type CellShape, shapeOf } from './outline';
import { positionOf, type Projection } from './projection';

/** Distances are null where they are still infinite, which a message could not carry. */
export interface TraceStep {
  node: number;
  points: number;
  /** From the query to the cell. */
  distance: number | null;
  /** δ, the k-th best distance so far. */
  best: number | null;
  /** δ / (1 + ε). */
  stopAt: number | null;
  shape?: CellShape;
  /** The positions of the best points so far. */
  found: number[][];
}

export interface Trace {
  /** The first `MOST_STEPS` of them. */
  steps: TraceStep[];
  /** Leaves taken from the queue, empty ones included. */
  stepCount: number;
  visited: QueryStats;
  /** ⌈1 + 6d/ε⌉ᵈ. Null at ε = 0, or where it is past the range of numbers. */
  bound: number | null;
}

const MOST_STEPS = 400;
const MOST_FOUND = 100;
const MOST_NEIGHBORS = 1000;

/** Records the tree's own priority search. */
export function traceSearch(
  index: PointIndex,
  point: Float64Array,
  options: QueryOptions,
  projection: Projection | undefined,
  monitor: Monitor,
): Trace {
  const tree = openIndex(index);
  // Every step lists the best points so far, so a trace grows with the square of a long answer.
  const k = Math.min(options.k ?? DEFAULT_K, MOST_NEIGHBORS + 1);
  if (tree.nearest(point, { ...options, k }).ids.length > MOST_NEIGHBORS) {
    throw new InputError(
      `A search is traced for up to ${MOST_NEIGHBORS} neighbors. Lower k or the radius.`,
    );
  }
  const steps: TraceStep[] = [];
  let stepCount = 0;
  tree.nearest(point, {
    ...options,
    onStep: ({ cell, distance, best, stopAt, ids }) => {
      if (stepCount++ % 64 === 0) monitor('Tracing', stepCount / index.tree.stats.leaves);
      if (steps.length === MOST_STEPS) return;
      steps.push({
        node: cell.node,
        points: idsIn(index.tree, cell).length,
        distance: finiteOrNull(distance),
        best: finiteOrNull(best),
        // On a globe, no limit at all is reported as half the way around.
        stopAt: best === Infinity ? null : stopAt,
        shape: projection && shapeOf(index, projection, cell),
        found: projection
          ? ids.slice(0, MOST_FOUND).map((id) => positionOf(index, projection, id))
          : [],
      });
    },
  });
  const bound = finiteOrNull(cellBound(index.tree.dimension, options.eps ?? 0));
  return { steps, stepCount, visited: tree.lastVisit(), bound };
}

function finiteOrNull(value: number): number | null {
  return Number.isFinite(value) ? value : null;
}
