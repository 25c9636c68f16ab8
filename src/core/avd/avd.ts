import { buildTreeData } from '../build/build-tree-data';
import { InputError } from '../errors';
import { distanceOf } from '../gauge';
import { type Monitor, unmonitored } from '../monitor';
import type { QueryStats } from '../search/probe';
import { Query, type QueryOptions } from '../search/query';
import { orderQueries } from '../search/query-order';
import { asFloats, type BatchOptions, type Neighbors, type NeighborTable, Tree } from '../tree';
import { type AvdData, type AvdStats, COUNT_MASK } from './avd-data';
import { type AvdOptions, resolveAvdOptions } from './avd-options';
import { buildAvdData } from './build-avd-data';
import { SMALLEST_SQUARE } from './candidates';
import { Locator } from './locator';

/** `k` can only be 1, `p` only 2, and `eps` no less than the diagram was built for. */
export type AvdQueryOptions = Omit<QueryOptions, 'traversal' | 'onStep'>;
export type AvdBatchOptions = Omit<BatchOptions, 'traversal' | 'onStep'>;

const NO_OPTIONS = {};
const QUERIES_BETWEEN_REPORTS = 1 << 14;

/** Builds an Approximate Voronoi Diagram over flat points, which are left unchanged. */
export function buildAvd(
  points: ArrayLike<number>,
  dimension: number,
  options: AvdOptions = {},
  monitor: Monitor = unmonitored,
): Avd {
  const resolved = resolveAvdOptions(options, dimension);
  const tree = buildTreeData(asFloats(points), dimension, {}, monitor);
  return new Avd(buildAvdData(tree, 'length', resolved, monitor));
}

/** Searches a diagram's data. Each thread makes its own over the same shared arrays. */
export class Avd {
  private readonly tree: Tree;
  private readonly locator: Locator;
  private readonly query = new Query();
  private readonly point: Float64Array;
  /** The last answer's distance. A field, since V8 would box a returned float. */
  private distance = Infinity;
  private measured = 0;
  private askedTree = false;

  constructor(readonly data: AvdData) {
    this.tree = new Tree(data.tree, data.gauge);
    this.locator = new Locator(data);
    this.point = new Float64Array(data.tree.dimension);
    this.configure(NO_OPTIONS);
  }

  /** One point that is at most 1 + ε times as far as the nearest. */
  nearest(point: ArrayLike<number>, options: AvdQueryOptions = NO_OPTIONS): Neighbors {
    this.configure(options);
    const { length } = this.point;
    // The tree says what is wrong with a malformed query.
    if (point?.length !== length) return this.tree.nearest(point);
    for (let axis = 0; axis < length; axis++) {
      if (!Number.isFinite(point[axis])) return this.tree.nearest(point);
      this.point[axis] = point[axis];
    }
    const id = this.answer(this.query.exclude);
    return id < 0 ? { ids: [], distances: [] } : { ids: [id], distances: [this.distance] };
  }

  /** Answers flat queries, in their order. */
  nearestBatch(queries: ArrayLike<number>, options: AvdBatchOptions = NO_OPTIONS): NeighborTable {
    this.configure(options);
    if (this.data.stats.points < 2) return this.tree.nearestBatch(queries, options);
    const { point } = this;
    const { excludeEach, monitor = unmonitored } = options;
    const { coordinates, ids: slots } = orderQueries(asFloats(queries), point.length);
    const ids = new Int32Array(slots.length);
    const distances = new Float64Array(slots.length);
    for (let i = 0, at = 0; i < slots.length; i++) {
      if ((i + 1) % QUERIES_BETWEEN_REPORTS === 0) monitor('Searching', i / slots.length);
      for (let axis = 0; axis < point.length; axis++) point[axis] = coordinates[at++];
      const slot = slots[i];
      ids[slot] = this.answer(excludeEach ? excludeEach[slot] : this.query.exclude);
      distances[slot] = this.distance;
    }
    return { ids, distances, width: 1 };
  }

  stats(): AvdStats {
    return { ...this.data.stats };
  }

  /** What the last search visited, and whether the tree had to answer it. */
  lastVisit(): QueryStats & { askedTree: boolean } {
    const { askedTree, measured } = this;
    const inTree = askedTree ? this.tree.lastVisit() : { nodes: 0, leaves: 0, points: 0 };
    return {
      nodes: inTree.nodes + this.locator.steps + +(measured > 0),
      leaves: inTree.leaves + +(measured > 0),
      points: inTree.points + measured,
      askedTree,
    };
  }

  private configure(options: AvdQueryOptions): void {
    const built = this.data.stats.eps;
    const { k = 1, eps = built, p = 2 } = options;
    if (k !== 1)
      throw new InputError(`An AVD finds one neighbor, not ${k}. Use the tree for more.`);
    if (p !== 2) throw new InputError(`An AVD is Euclidean, so p must be 2, not ${p}.`);
    if (eps < built) {
      throw new InputError(`This AVD was built for ε = ${built}, so it cannot promise ${eps}.`);
    }
    const query = this.query.set(options, 2);
    query.k = 1;
    query.eps = eps;
  }

  /** Returns the id for `point`, or -1, and sets `distance`. */
  private answer(exclude: number): number {
    const { mask, radius } = this.query;
    const id = this.nearestRepresentative();
    // Leaving other points out only moves the true nearest away, so an allowed answer stands.
    const allowed = id >= 0 && id !== exclude && this.distance <= radius && mask?.[id] !== 0;
    this.askedTree = !allowed;
    if (allowed) return id;
    const { ids, distances } = this.tree.nearest(this.point, { ...this.query, exclude });
    this.distance = distances[0] ?? Infinity;
    return ids[0] ?? -1;
  }

  /** Returns -1 where the diagram has no answer. */
  private nearestRepresentative(): number {
    const { point } = this;
    const { nodes, tree, gauge } = this.data;
    const { coordinates, ids, dimension } = tree;
    const leaf = this.locator.leafOf(point);
    const count = (this.measured = leaf < 0 ? 0 : nodes[leaf] & COUNT_MASK);
    if (count === 0) return -1;
    let nearest = 0;
    let nearestId = 0;
    let least = Infinity;
    for (let i = 1; i <= count; i++) {
      const position = nodes[leaf + i];
      let sum = 0;
      for (let axis = 0, at = position * dimension; axis < dimension; axis++) {
        const gap = coordinates[at + axis] - point[axis];
        sum += gap * gap;
      }
      // Reading every id lets memory fetch it beside the coordinates, not after them.
      const id = ids[position];
      // Which one is nearer cannot be predicted, so it is chosen by arithmetic.
      const nearer = -(+(sum < least) | (+(sum === least) & +(id < nearestId)));
      nearest ^= (nearest ^ position) & nearer;
      nearestId ^= (nearestId ^ id) & nearer;
      least = Math.min(least, sum);
    }
    if (least < SMALLEST_SQUARE && !this.isAt(nearest)) return -1;
    this.distance = gauge === 'length' ? Math.sqrt(least) : distanceOf(gauge, Math.sqrt(least));
    return nearestId;
  }

  private isAt(position: number): boolean {
    const { coordinates, dimension } = this.data.tree;
    return this.point.every((x, axis) => x === coordinates[position * dimension + axis]);
  }
}
