import { BITS_MASK, BITS_WIDTH, BOX, COUNT_MASK, INSIDE, OUTSIDE } from './avd-data';
import { type Cube, subcube } from './cube';
import { slotOf } from './locator';
import type { NodeList } from './node-list';

/** A grid takes in one more level of the quadtree while this share of that level is divided. */
const LEAST_FILL = 0.15;
/** A longer run of nested grids is searched by shrinks rather than walked. */
const LONGEST_WALK = 5;
const VALUES_BETWEEN_REPORTS = 1 << 18;

/** An entry, and the most steps from it to a leaf. */
interface Packed {
  entry: number;
  height: number;
}

/** A branch of the quadtree, and where the entry that leads to it belongs. */
interface Branch {
  source: number;
  cube: Cube;
  slot: number;
}

/** One of a chain of grids, each of which holds over half of the one before. */
interface Link extends Packed {
  cube: Cube;
  weight: number;
}

/** Each halving of what is left costs at most one walk and four shrinks. */
export function packedHeightBound(quadtreeLength: number): number {
  return (LONGEST_WALK + 4) * Math.ceil(Math.log2(quadtreeLength));
}

/**
 * Rewrites a quadtree for point location. Where it is bushy, several levels become one grid. Where
 * it is deep, as around a tight cluster, shrinks jump down it, which keeps the height logarithmic.
 */
export class Packer {
  readonly boxes: number[] = [];
  readonly tally = { grids: 0, shrinks: 0 };
  private readonly corner: Float64Array;
  private readonly corners: number;
  private reportedAt = 0;

  constructor(
    private readonly quadtree: Int32Array,
    private readonly list: NodeList,
    dimension: number,
    private readonly report: () => void,
  ) {
    this.corner = new Float64Array(dimension);
    this.corners = 1 << dimension;
  }

  pack(source: number, cube: Cube): Packed {
    if (source < 0) return { entry: this.copyLeaf(~source), height: 0 };
    const chain: Link[] = [];
    for (let next: Branch | undefined = { source, cube, slot: -1 }; next;) {
      next = this.addLink(next, chain);
    }
    return this.search(chain, 0, chain.length);
  }

  /** Writes a branch's grid and all below it but its heavy branch, which it returns. */
  private addLink({ source, cube, slot }: Branch, chain: Link[]): Branch | undefined {
    const { list, quadtree } = this;
    const bits = this.bitsFor(source);
    const offset = list.allocate(this.corners ** bits);
    const link = {
      entry: (offset << BITS_WIDTH) | bits,
      height: 1,
      cube,
      weight: quadtree[source],
    };
    if (slot >= 0) list.values[slot] = link.entry;
    chain.push(link);
    this.tally.grids++;

    let heavy: Branch | undefined;
    this.forEachSlot(source, cube, bits, (entry, part) => {
      for (let axis = 0; axis < part.lo.length; axis++) this.corner[axis] = part.lo[axis];
      const at = offset + slotOf(this.corner, 1 / part.side, bits);
      if (entry < 0) {
        list.values[at] = entry;
      } else if (2 * quadtree[entry] > link.weight) {
        heavy = { source: entry, cube: part, slot: at };
      } else {
        const light = this.pack(entry, part);
        list.values[at] = light.entry;
        link.height = Math.max(link.height, 1 + light.height);
      }
    });
    return heavy;
  }

  /** Visits what lies `levels` below a branch: a branch of the quadtree, or a leaf once copied. */
  private forEachSlot(
    entry: number,
    cube: Cube,
    levels: number,
    visit: (entry: number, cube: Cube) => void,
  ): void {
    if (levels === 0) return visit(entry, cube);
    for (let corner = 0; corner < this.corners; corner++) {
      let child = entry;
      if (entry >= 0) {
        child = this.quadtree[entry + 1 + corner];
        if (child < 0) child = this.copyLeaf(~child);
      }
      this.forEachSlot(child, subcube(cube, corner), levels - 1, visit);
    }
  }

  private bitsFor(source: number): number {
    let branches = [source];
    for (let bits = 1; ; bits++) {
      const below: number[] = [];
      for (const branch of branches) {
        for (let corner = 1; corner <= this.corners; corner++) {
          if (this.quadtree[branch + corner] >= 0) below.push(this.quadtree[branch + corner]);
        }
      }
      if (bits === BITS_MASK || below.length < LEAST_FILL * this.corners ** bits) return bits;
      branches = below;
    }
  }

  /** Leads to the deepest link that holds a point, known to be in link `from` and not in `to`. */
  private search(chain: Link[], from: number, to: number): Packed {
    if (to - from <= LONGEST_WALK) {
      let height = 0;
      for (let i = from; i < to; i++) height = Math.max(height, i - from + chain[i].height);
      return { entry: chain[from].entry, height };
    }
    const half = (chain[from].weight + (chain[to]?.weight ?? 0)) / 2;
    let middle = from + 1;
    while (middle + 1 < to && chain[middle + 1].weight >= half) middle++;
    const inside = this.search(chain, middle, to);
    const outside = this.search(chain, from, middle);

    const { lo, side } = chain[middle].cube;
    const offset = this.list.allocate(3);
    this.list.values[offset + INSIDE] = inside.entry;
    this.list.values[offset + OUTSIDE] = outside.entry;
    this.list.values[offset + BOX] = this.boxes.length;
    this.boxes.push(...lo.flatMap((wall) => [wall, wall + side]), 1 / side);
    this.tally.shrinks++;
    return { entry: offset << BITS_WIDTH, height: 1 + Math.max(inside.height, outside.height) };
  }

  private copyLeaf(source: number): number {
    const { list, quadtree } = this;
    const length = 1 + (quadtree[source] & COUNT_MASK);
    const offset = list.allocate(length);
    for (let i = 0; i < length; i++) list.values[offset + i] = quadtree[source + i];
    if (offset > this.reportedAt + VALUES_BETWEEN_REPORTS) {
      this.reportedAt = offset;
      this.report();
    }
    return ~offset;
  }
}
