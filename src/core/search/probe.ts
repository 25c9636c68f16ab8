import { InputError } from '../errors';
import { blurOf, distanceOf, type Gauge, lengthOf } from '../gauge';
import { BLOCK, project, type Sketch } from '../sketch';
import { isModerate } from '../survey';
import { inOneShape, type TreeData } from '../tree-data';
import { point, SKETCHED_AT } from './scratch';

/** Far more than summing any number of dimensions can round by. */
const SLACK = 2 ** -36;

export interface QueryStats {
  nodes: number;
  /** Leaves that held points. */
  leaves: number;
  points: number;
}

/**
 * The state of one search, reused by the next. Searches compare keys: squared lengths where that is
 * safe, and lengths otherwise.
 */
export class Probe {
  readonly tree: TreeData;
  /** The query, as a view of the scratch point. */
  readonly point: Float64Array;
  p = 2;
  /** The power of the length that a key is. A number, which V8 tests faster than a boolean. */
  keyPower: 1 | 2 = 2;
  /** Points with a key past this cannot be answers. */
  bound = Infinity;
  /** Cells with a key past this are not visited. It is less than `bound` when ε > 0. */
  reach = Infinity;
  /** How many points in the scratch arrays have passed the bound, and wait for the collector. */
  candidates = 0;
  /** How many may wait while the search goes on. */
  patience = 0;
  /** The key of the box that was tested last. It stays 0 in a sketch, and for other powers than 2. */
  boxKey = Infinity;
  /** The tree's sketch, once the query has been projected into it. */
  sketch: Sketch | undefined = undefined;
  private sketchMargin = Infinity;
  /** The bound that the kernel for blocks of axes goes by. */
  blockBound = Infinity;
  readonly gaps: Float64Array;
  readonly visited: QueryStats = { nodes: 0, leaves: 0, points: 0 };
  readonly blur: number;
  /** Keys past `key * stretch + margin` are reported at a greater distance than `key` is. */
  readonly stretch: number;
  readonly margin: number;

  constructor(
    tree: TreeData,
    readonly gauge: Gauge,
  ) {
    this.tree = inOneShape(tree);
    this.point = point.subarray(0, tree.dimension);
    this.gaps = new Float64Array(tree.dimension);
    this.blur = blurOf(gauge);
    this.stretch = 1 + (this.blur > 0 ? 2 ** -20 : SLACK);
    this.margin = 2 ** 21 * this.blur ** 2;
  }

  /** Takes a caller's query, which may be any kind of array. */
  aim(query: ArrayLike<number>, p: number): void {
    const { dimension } = this.tree;
    if (query?.length !== dimension) {
      throw new InputError(`Expected a query of ${dimension} values, but got ${query?.length}.`);
    }
    let moderate = true;
    for (let axis = 0; axis < dimension; axis++) {
      const x = query[axis];
      if (!Number.isFinite(x)) {
        throw new InputError(`Coordinates must be finite, but the query has ${x}.`);
      }
      if (!isModerate(x)) moderate = false;
      point[axis] = x;
    }
    this.start(moderate, p);
  }

  /** Takes one of many queries that are known to be finite. */
  aimAt(queries: Float64Array, index: number, p: number): void {
    const { dimension } = this.tree;
    let moderate = true;
    for (let axis = 0, at = index * dimension; axis < dimension; axis++, at++) {
      if (!isModerate((point[axis] = queries[at]))) moderate = false;
    }
    this.start(moderate, p);
  }

  /** Lets the search skip points by the tree's sketch, where it has one. */
  useSketch(): void {
    const { sketch } = this.tree;
    if (sketch === undefined || this.keyPower === 1 || this.sketch !== undefined) return;
    project(sketch, point, 0, point, SKETCHED_AT, BLOCK);
    // Projections round in proportion to the distance from the mean.
    const fromMean = sketch.mean.reduce((sum, x, axis) => sum + (point[axis] - x) ** 2, 0);
    this.sketchMargin = fromMean * 2 ** -45 + 2 ** -1000;
    this.sketch = sketch;
  }

  distanceOf(key: number): number {
    const length = this.keyPower === 2 ? Math.sqrt(key) : key;
    return this.blur === 0 ? length : distanceOf(this.gauge, length);
  }

  /** Starts a search for points at `distance` or less. */
  limitTo(distance: number, patience: number): void {
    this.bound = this.reach = this.keyAbove(distance);
    this.candidates = this.boxKey = 0;
    this.patience = patience;
  }

  /** No point that is reported at `distance` or less has a greater key. */
  keyAbove(distance: number): number {
    const length = this.blur === 0 ? distance : lengthOf(this.gauge, distance) + this.blur;
    return (this.keyPower === 2 ? length * length : length) * (1 + SLACK);
  }

  /** Every point with a smaller key is reported at `distance` or less. */
  keyBelow(distance: number): number {
    const length = Math.max(0, lengthOf(this.gauge, distance) - this.blur);
    return (this.keyPower === 2 ? length * length : length) * (1 - SLACK);
  }

  /** No point within `key` is past this in the sketch, however that was rounded. */
  keyInSketch(key: number): number {
    return key * (1 + 2 ** -10) + this.sketchMargin;
  }

  private start(moderate: boolean, p: number): void {
    const { visited } = this;
    this.p = p;
    // Between unit vectors, what underflows is far below the gauge's own tolerance.
    this.keyPower = p === 2 && ((moderate && this.tree.moderate) || this.blur > 0) ? 2 : 1;
    visited.nodes = visited.leaves = visited.points = 0;
    this.sketch = undefined;
  }
}
