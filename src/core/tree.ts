import { type Box, cloneBox } from './box';
import { buildTreeData } from './build/build-tree-data';
import { type Cell, idsIn, locate, walkCells } from './cells';
import { InputError } from './errors';
import type { Gauge } from './gauge';
import type { Monitor } from './monitor';
import { CellQueue } from './search/cell-queue';
import type { Probe, QueryStats } from './search/probe';
import { Query, type QueryOptions } from './search/query';
import { orderQueries } from './search/query-order';
import { forEachQuery, type NeighborTable, Searcher } from './search/searcher';
import type { TreeData, TreeStats } from './tree-data';
import type { TreeOptions } from './tree-options';

/** Nearest first, and by id among equals. */
export interface Neighbors {
  ids: number[];
  distances: number[];
}

export type { NeighborTable };

export interface BatchOptions extends QueryOptions {
  /** An id to leave out for each query. */
  excludeEach?: Int32Array;
  monitor?: Monitor;
}

export interface TreeNode {
  kind: Cell['kind'];
  depth: number;
  outer: Box;
  hole?: Box;
  /** The points of a leaf. */
  ids?: number[];
}

const NO_OPTIONS = {};

/** Builds a BBD-tree over flat points, which are left unchanged. Ids count them from 0. */
export function buildTree(
  points: ArrayLike<number>,
  dimension: number,
  options?: TreeOptions,
): Tree {
  return new Tree(buildTreeData(asFloats(points), dimension, options));
}

export function asFloats(values: ArrayLike<number>): Float64Array {
  if (values instanceof Float64Array) return values;
  if (typeof values?.length !== 'number' || (values.length > 0 && typeof values[0] !== 'number')) {
    throw new InputError('Expected a flat array of numbers, such as [x0, y0, x1, y1].');
  }
  return Float64Array.from(values, (value) => (typeof value === 'number' ? value : NaN));
}

/** Searches tree data. Each thread makes its own over the same shared arrays. */
export class Tree {
  readonly data: TreeData;
  private readonly probe: Probe;
  private readonly query = new Query();
  private readonly searcher: Searcher;

  constructor(
    data: TreeData,
    gauge: Gauge = 'length',
    private readonly defaultP = 2,
  ) {
    this.searcher = new Searcher(data, gauge);
    this.probe = this.searcher.probe;
    this.data = this.probe.tree;
  }

  nearest(point: ArrayLike<number>, options: QueryOptions = NO_OPTIONS): Neighbors {
    const query = this.query.set(options, this.defaultP);
    this.probe.aim(point, query.p);
    this.searcher.findNearest(query, query.exclude, query.radius);
    const { count, ids: foundIds, distances: foundDistances } = this.searcher.found;
    const ids = new Array<number>(count);
    const distances = new Array<number>(count);
    for (let rank = 0; rank < count; rank++) {
      ids[rank] = foundIds[rank];
      distances[rank] = foundDistances[rank];
    }
    return { ids, distances };
  }

  /** Every point at `radius` or less, unless `options.k` limits them. */
  within(point: ArrayLike<number>, radius: number, options: QueryOptions = NO_OPTIONS): Neighbors {
    const { k = Infinity, eps, p, exclude, mask, traversal, onStep } = options;
    return this.nearest(point, {
      k,
      eps,
      p,
      radius: radius ?? NaN,
      exclude,
      mask,
      traversal,
      onStep,
    });
  }

  count(point: ArrayLike<number>, radius: number, { p }: Pick<QueryOptions, 'p'> = {}): number {
    const query = this.query.set({ p, radius: radius ?? NaN }, this.defaultP);
    this.probe.aim(point, query.p);
    return this.searcher.count(query);
  }

  /** Answers flat queries, in their order. */
  nearestBatch(queries: ArrayLike<number>, options: BatchOptions = NO_OPTIONS): NeighborTable {
    const query = this.query.set(options, this.defaultP);
    const ordered = orderQueries(asFloats(queries), this.data.dimension);
    const { exclude, excludeEach, monitor } = options;
    const leavesOneOut = exclude !== undefined && this.data.ids.includes(exclude);
    const width = Math.min(query.k, this.data.ids.length - +leavesOneOut);
    const excludedFor = (slot: number): number => (excludeEach ? excludeEach[slot] : query.exclude);
    return this.searcher.tabulate(
      { queries: ordered, slots: ordered.ids.length, width, excludedFor },
      query,
      monitor,
    );
  }

  /** The neighbors of each of the tree's own points, itself left out, in the order of ids. */
  nearestToEach(options: BatchOptions = NO_OPTIONS): NeighborTable {
    const query = this.query.set(options, this.defaultP);
    const { data } = this;
    const width = Math.max(0, Math.min(query.k, data.ids.length - 1));
    return this.searcher.tabulate(
      { queries: data, slots: data.idLimit, width, excludedFor: (id) => id },
      query,
      options.monitor,
    );
  }

  countBatch(
    queries: ArrayLike<number>,
    radius: number,
    { p, monitor }: Pick<BatchOptions, 'p' | 'monitor'> = {},
  ): Int32Array {
    const query = this.query.set({ p, radius: radius ?? NaN }, this.defaultP);
    const ordered = orderQueries(asFloats(queries), this.data.dimension);
    const counts = new Int32Array(ordered.ids.length);
    forEachQuery(
      this.probe,
      ordered,
      query.p,
      monitor,
      (slot) => (counts[slot] = this.searcher.count(query)),
    );
    return counts;
  }

  /** The leaf whose cell holds the point. */
  locate(point: ArrayLike<number>): TreeNode {
    this.probe.aim(point, this.query.set(NO_OPTIONS, this.defaultP).p);
    return this.describe(locate(this.data, this.probe.point));
  }

  /** The leaves, lazily, by the distance of their cells from the point. */
  *cellsByDistance(
    point: ArrayLike<number>,
    options: Pick<QueryOptions, 'p'> = NO_OPTIONS,
  ): Generator<TreeNode & { distance: number }> {
    const { probe } = this;
    const kept = Array.from(point);
    const aim = (): void => probe.aim(kept, this.query.set(options, this.defaultP).p);
    aim();
    const queue = new CellQueue(probe);
    for (let cell = queue.next(Infinity); cell; cell = queue.next(Infinity)) {
      yield { ...this.describe(cell), distance: probe.distanceOf(queue.key) };
      // Other searches may have run meanwhile.
      aim();
    }
  }

  /** Every node, lazily, in preorder. */
  *nodes(): Generator<TreeNode> {
    for (const cell of walkCells(this.data)) yield this.describe(cell);
  }

  stats(): TreeStats {
    return { ...this.data.stats };
  }

  /** What the last search visited. */
  lastVisit(): QueryStats {
    return { ...this.probe.visited };
  }

  private describe(cell: Cell): TreeNode {
    const { kind, depth, outer, hole } = cell;
    return {
      kind,
      depth,
      outer: cloneBox(outer),
      ...(hole && { hole: cloneBox(hole) }),
      ...(kind === 'leaf' && { ids: Array.from(idsIn(this.data, cell)) }),
    };
  }
}
