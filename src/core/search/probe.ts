import { InputError } from '../errors';
import { blurOf, distanceOf, type Gauge, lengthOf } from '../gauge';
import { isModerate } from '../survey';
import type { TreeData } from '../tree-data';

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
  readonly point: Float64Array;
  p = 2;
  squared = true;
  /** Points with a key past this cannot be answers. */
  bound = Infinity;
  /** Cells with a key past this are not visited. It is less than `bound` when ε > 0. */
  reach = Infinity;
  /** The keys of the points measured last. */
  readonly keys: Float64Array;
  readonly gaps: Float64Array;
  /** The nodes that a depth-first search has put off, each with a lower bound on its key. */
  readonly waitingNodes: Int32Array;
  readonly waitingKeys: Float64Array;
  readonly visited: QueryStats = { nodes: 0, leaves: 0, points: 0 };
  private readonly blur: number;

  constructor(
    readonly tree: TreeData,
    readonly gauge: Gauge,
  ) {
    const { bucketSize, points, height } = tree.stats;
    this.point = new Float64Array(tree.dimension);
    this.gaps = new Float64Array(tree.dimension);
    this.keys = new Float64Array(Math.max(64, Math.min(bucketSize, points)));
    this.waitingNodes = new Int32Array(height + 1);
    this.waitingKeys = new Float64Array(height + 1);
    this.blur = blurOf(gauge);
  }

  /** Takes the query that starts at `offset`. */
  aim(coordinates: ArrayLike<number>, offset: number, p: number): void {
    const { point, visited } = this;
    let moderate = this.tree.moderate;
    for (let axis = 0; axis < point.length; axis++) {
      const x = coordinates[offset + axis];
      if (!Number.isFinite(x)) {
        throw new InputError(`Coordinates must be finite, but the query has ${x}.`);
      }
      if (!isModerate(x)) moderate = false;
      point[axis] = x;
    }
    this.p = p;
    // Between unit vectors, what underflows is far below the gauge's own tolerance.
    this.squared = p === 2 && (moderate || this.blur > 0);
    visited.nodes = visited.leaves = visited.points = 0;
  }

  distanceOf(key: number): number {
    const length = this.squared ? Math.sqrt(key) : key;
    return this.blur === 0 ? length : distanceOf(this.gauge, length);
  }

  /** No point that is reported at `distance` or less has a greater key. */
  keyAbove(distance: number): number {
    const length = this.blur === 0 ? distance : lengthOf(this.gauge, distance) + this.blur;
    return (this.squared ? length * length : length) * (1 + SLACK);
  }

  /** Every point with a smaller key is reported at `distance` or less. */
  keyBelow(distance: number): number {
    const length = Math.max(0, lengthOf(this.gauge, distance) - this.blur);
    return (this.squared ? length * length : length) * (1 - SLACK);
  }
}
