import type { TreeData } from '../tree-data';
import type { Cube } from './cube';

/** Squared lengths below this may have lost digits to underflow, and decide nothing. */
export const SMALLEST_SQUARE = 2 ** -900;

/** The points that may be nearest to somewhere in a cube, as positions in the tree. */
export class Candidates {
  positions: Int32Array = new Int32Array(0);
  count = 0;
  /** How many of them lie in the cube. */
  inside = 0;
  /** The one nearest to the cube's center. */
  central = -1;

  constructor(private readonly tree: TreeData) {}

  /**
   * Keeps those of `parent` that the central point does not beat everywhere in `cube`. That drops
   * all that a bound on the nearest distance would, and more.
   */
  narrow(parent: Pick<Candidates, 'positions' | 'count'>, cube: Cube): void {
    const { coordinates, dimension } = this.tree;
    const { lo, side } = cube;
    if (this.positions.length < parent.count) this.positions = new Int32Array(parent.count);
    const { positions } = this;
    const central = (this.central = this.nearestToCenter(parent.positions, parent.count, cube));
    let count = 0;
    let inside = 0;
    for (let i = 0; i < parent.count; i++) {
      const position = parent.positions[i];
      // The greatest |x − central|² − |x − point|² over the cube, which is linear in x.
      let lead = 0;
      let within = 1;
      for (let axis = 0; axis < dimension; axis++) {
        const s = coordinates[position * dimension + axis];
        const step = s - coordinates[central * dimension + axis];
        const low = lo[axis] - s;
        const high = lo[axis] + side - s;
        // x ± |x| picks the wall that the step points to, without a branch.
        lead += (step + Math.abs(step)) * high + (step - Math.abs(step)) * low + step * step;
        within &= +(low <= 0) & +(high > 0);
      }
      positions[count] = position;
      count += +(lead > -SMALLEST_SQUARE);
      inside += within;
    }
    this.count = count;
    this.inside = inside;
  }

  /** No place in the cube is farther than this from its nearest point. */
  reach({ lo, side }: Cube): number {
    const { coordinates, dimension } = this.tree;
    let sum = 0;
    for (let axis = 0; axis < dimension; axis++) {
      const offset = coordinates[this.central * dimension + axis] - lo[axis];
      sum += Math.max(offset, side - offset) ** 2;
    }
    return Math.sqrt(sum);
  }

  /**
   * Makes the most central uncovered candidate a representative until all are covered. Returns how
   * many it wrote to `chosen`, or -1 if they do not fit there. `uncovered` is room to work in.
   */
  represent(cube: Cube, eps: number, chosen: Int32Array, uncovered: Int32Array): number {
    // A point in the cube is covered by no other.
    if (this.inside > chosen.length) return -1;
    const excess = eps * (2 + eps);
    let { positions, count } = this;
    let size = 0;
    for (; count > 0; positions = uncovered) {
      if (size === chosen.length) return -1;
      const representative = this.nearestToCenter(positions, count, cube);
      chosen[size++] = representative;
      count = this.dropCovered(positions, count, representative, cube, excess, uncovered);
    }
    return size;
  }

  /** r covers s where |x − r|² ≤ (1 + excess)|x − s|². The difference is concave in x. */
  private dropCovered(
    positions: Int32Array,
    count: number,
    representative: number,
    { lo, side }: Cube,
    excess: number,
    uncovered: Int32Array,
  ): number {
    const { coordinates, dimension } = this.tree;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const position = positions[i];
      if (position === representative) continue;
      let worst = 0;
      for (let axis = 0; axis < dimension; axis++) {
        // Measuring from s keeps the digits of points far closer together than the cube is wide.
        const s = coordinates[position * dimension + axis];
        const step = s - coordinates[representative * dimension + axis];
        const x = Math.min(Math.max(step / excess, lo[axis] - s), lo[axis] + side - s);
        worst += step * (2 * x + step) - excess * x * x;
      }
      uncovered[kept] = position;
      kept += +!(worst <= -SMALLEST_SQUARE);
    }
    return kept;
  }

  private nearestToCenter(positions: Int32Array, count: number, { lo, side }: Cube): number {
    const { coordinates, dimension } = this.tree;
    let nearest = -1;
    let least = Infinity;
    for (let i = 0; i < count; i++) {
      let sum = 0;
      for (let axis = 0, at = positions[i] * dimension; axis < dimension; axis++) {
        const gap = coordinates[at + axis] - lo[axis] - side / 2;
        sum += gap * gap;
      }
      if (sum < least) {
        least = sum;
        nearest = positions[i];
      }
    }
    return nearest;
  }
}
