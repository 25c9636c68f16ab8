import { type Box, cloneBox } from './box';
import { buildTreeData } from './build/build-tree-data';
import { type Cell, idsIn, locate, walkCells } from './cells';
import { InputError } from './errors';
import type { Gauge } from './gauge';
import { type Monitor, unmonitored } from './monitor';
import type { PointList } from './morton';
import { CellQueue } from './search/cell-queue';
import { scan } from './search/collector';
import { CountCollector } from './search/count-collector';
import { searchDepthFirst } from './search/depth-first';
import { NearestCollector } from './search/nearest-collector';
import { searchByPriority } from './search/priority';
import { Probe, type QueryStats } from './search/probe';
import { Query, type QueryOptions } from './search/query';
import { orderQueries } from './search/query-order';
import { RadiusGuess } from './search/radius-guess';
import type { TreeData, TreeStats } from './tree-data';
import type { TreeOptions } from './tree-options';

/** Nearest first, and by id among equals. */
export interface Neighbors {
  ids: number[];
  distances: number[];
}

/** `width` places for each query. Places that found no point hold -1 and Infinity. */
export interface NeighborTable {
  ids: Int32Array;
  distances: Float64Array;
  width: number;
}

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
const VALUES_BETWEEN_REPORTS = 1 << 21;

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
  private readonly found: NearestCollector;
  private readonly counted: CountCollector;

  constructor(
    data: TreeData,
    gauge: Gauge = 'length',
    private readonly defaultP = 2,
  ) {
    this.probe = new Probe(data, gauge);
    this.data = this.probe.tree;
    this.found = new NearestCollector(this.probe);
    this.counted = new CountCollector(this.probe);
  }

  nearest(point: ArrayLike<number>, options: QueryOptions = NO_OPTIONS): Neighbors {
    const query = this.query.set(options, this.defaultP);
    this.probe.aim(point, query.p);
    this.search(query, query.exclude, query.radius);
    const { count, ids: foundIds, distances: foundDistances } = this.found;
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
    return this.countAround(query);
  }

  /** Answers flat queries, in their order. */
  nearestBatch(queries: ArrayLike<number>, options: BatchOptions = NO_OPTIONS): NeighborTable {
    const ordered = orderQueries(asFloats(queries), this.data.dimension);
    const { exclude, excludeEach } = options;
    const leavesOneOut = exclude !== undefined && this.data.ids.includes(exclude);
    return this.tabulate(ordered, ordered.ids.length, +leavesOneOut, options, (slot) =>
      excludeEach ? excludeEach[slot] : this.query.exclude,
    );
  }

  /** The neighbors of each of the tree's own points, itself left out, in the order of ids. */
  nearestToEach(options: BatchOptions = NO_OPTIONS): NeighborTable {
    return this.tabulate(this.data, this.data.idLimit, 1, options, (id) => id);
  }

  countBatch(
    queries: ArrayLike<number>,
    radius: number,
    { p, monitor }: Pick<BatchOptions, 'p' | 'monitor'> = {},
  ): Int32Array {
    const query = this.query.set({ p, radius: radius ?? NaN }, this.defaultP);
    const ordered = orderQueries(asFloats(queries), this.data.dimension);
    const counts = new Int32Array(ordered.ids.length);
    this.forEachQuery(ordered, query, monitor, (slot) => (counts[slot] = this.countAround(query)));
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

  private search(query: Query, exclude: number, radius: number): void {
    const { probe, found } = this;
    found.reset(query, exclude, radius);
    if (query.traversal === 'depth-first') searchDepthFirst(probe, found);
    else if (query.traversal === 'priority') searchByPriority(probe, found, query.onStep);
    else scan(probe, 0, this.data.ids.length, found);
    found.finish();
  }

  private countAround(query: Query): number {
    this.counted.reset(query.radius);
    searchDepthFirst(this.probe, this.counted);
    return this.counted.count;
  }

  private tabulate(
    queries: PointList,
    slots: number,
    leftOut: number,
    options: BatchOptions,
    excludedFor: (slot: number) => number,
  ): NeighborTable {
    const query = this.query.set(options, this.defaultP);
    const width = Math.max(0, Math.min(query.k, this.data.ids.length - leftOut));
    if (slots * width >= 2 ** 31) {
      throw new InputError(`${slots} queries with ${width} neighbors each are too many at once.`);
    }
    const ids = new Int32Array(slots * width).fill(-1);
    const distances = new Float64Array(slots * width).fill(Infinity);
    const { found } = this;
    const guess = new RadiusGuess();
    this.forEachQuery(queries, query, options.monitor, (slot) => {
      const exclude = excludedFor(slot);
      const radius = Math.min(query.radius, guess.radius);
      this.search(query, exclude, radius);
      if (found.count < query.k && radius < query.radius) this.search(query, exclude, query.radius);
      // With ε, a guess would make an answer depend on the queries before it.
      if (query.eps === 0) guess.learn(found.worst);
      const { count, ids: foundIds, distances: foundDistances } = found;
      for (let rank = 0, at = slot * width; rank < count; rank++, at++) {
        ids[at] = foundIds[rank];
        distances[at] = foundDistances[rank];
      }
    });
    return { ids, distances, width };
  }

  /** Aims the probe at each query in turn, and tells `answer` the query's id. */
  private forEachQuery(
    { coordinates, ids }: PointList,
    query: Query,
    monitor: Monitor = unmonitored,
    answer: (slot: number) => void,
  ): void {
    const { probe } = this;
    const { dimension } = this.data;
    for (let i = 0, work = 0; i < ids.length; i++) {
      probe.aimAt(coordinates, i, query.p);
      answer(ids[i]);
      work += (probe.visited.points + probe.visited.nodes) * dimension;
      if (work > VALUES_BETWEEN_REPORTS) {
        monitor('Searching', i / ids.length);
        work = 0;
      }
    }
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
