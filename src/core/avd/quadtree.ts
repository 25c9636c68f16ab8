import { isExhausted } from '../box';
import type { Gauge } from '../gauge';
import type { Monitor } from '../monitor';
import type { TreeData } from '../tree-data';
import { DEPTH_SHIFT } from './avd-data';
import { type AvdOptions, OverBudget } from './avd-options';
import { Candidates } from './candidates';
import { type Cube, cubeOfRoot, subcube } from './cube';
import { distinctPositions } from './distinct';
import { NodeList } from './node-list';
import { canHoldQueries, lengthEps } from './tolerance';

/** Between these, squared distances across a cube neither vanish nor overflow. */
const SMALLEST_SIDE = 2 ** -400;
const LARGEST_SIDE = 2 ** 470;
const CANDIDATES_BETWEEN_REPORTS = 1 << 18;
/** Once this share of the budget is spent, a build on course for several budgets is given up. */
const TELLING_SHARE = 1 / 8;
const HOPELESS_BUDGETS = 3;

/**
 * Divides cubes until a few points represent each. In `list`, a leaf is as in the finished diagram,
 * and a branch is the length of its whole subtree followed by an entry for each subcube.
 */
export class Quadtree {
  readonly list: NodeList;
  readonly rootEntry: number;
  readonly tally = { splits: 0, leaves: 0, unfinishedLeaves: 0, depth: 0 };
  readonly represented = { leaves: 0, points: 0 };
  private readonly candidatesByDepth: Candidates[] = [];
  private readonly chosen: Int32Array;
  private readonly uncovered: Int32Array;
  private pointsDone = 0;
  private work = 0;

  constructor(
    private readonly tree: TreeData,
    private readonly gauge: Gauge,
    private readonly options: Required<AvdOptions>,
    private readonly monitor: Monitor,
  ) {
    const positions = distinctPositions(tree);
    this.list = new NodeList(options);
    this.chosen = new Int32Array(options.representatives);
    this.uncovered = new Int32Array(positions.length);
    const root = cubeOfRoot(tree.root);
    this.rootEntry =
      root.side >= SMALLEST_SIDE && root.side <= LARGEST_SIDE
        ? this.build(root, { positions, count: positions.length })
        : this.unfinished(root);
  }

  private build(cube: Cube, parent: Pick<Candidates, 'positions' | 'count'>): number {
    const { gauge } = this;
    if (!canHoldQueries(gauge, cube)) return this.leaf(cube, 0);
    if ((this.work += parent.count) > CANDIDATES_BETWEEN_REPORTS) this.report();
    const candidates = (this.candidatesByDepth[cube.depth] ??= new Candidates(this.tree));
    candidates.narrow(parent, cube);
    const eps = lengthEps(gauge, this.options.eps, candidates.reach(cube));
    const count = candidates.represent(cube, eps, this.chosen, this.uncovered);
    if (count < 0 && isDivisible(cube)) return this.branch(cube, candidates);
    this.pointsDone += candidates.inside;
    return count < 0 ? this.unfinished(cube) : this.leaf(cube, count);
  }

  /** Subcubes get every candidate, covered or not: dropping covered ones would compound errors. */
  private branch(cube: Cube, candidates: Candidates): number {
    const { list } = this;
    const corners = 1 << this.tree.dimension;
    const offset = list.allocate(1 + corners);
    for (let corner = 0; corner < corners; corner++) {
      const entry = this.build(subcube(cube, corner), candidates);
      list.values[offset + 1 + corner] = entry;
    }
    list.values[offset] = list.length - offset;
    this.tally.splits++;
    return offset;
  }

  private unfinished(cube: Cube): number {
    this.tally.unfinishedLeaves++;
    return this.leaf(cube, 0);
  }

  private leaf({ depth }: Cube, count: number): number {
    const { list, tally, represented } = this;
    const offset = list.allocate(1 + count);
    list.values[offset] = (depth << DEPTH_SHIFT) | count;
    for (let i = 0; i < count; i++) list.values[offset + 1 + i] = this.chosen[i];
    tally.leaves++;
    tally.depth = Math.max(tally.depth, depth);
    represented.leaves += +(count > 0);
    represented.points += count;
    return ~offset;
  }

  private report(): void {
    this.work = 0;
    const done = this.pointsDone / this.uncovered.length;
    const spent = this.list.length / this.list.limit;
    if (spent > TELLING_SHARE && spent > HOPELESS_BUDGETS * done)
      throw new OverBudget(this.options);
    this.monitor('Building the Voronoi diagram', done);
  }
}

function isDivisible({ lo, side }: Cube): boolean {
  return side > SMALLEST_SIDE && !lo.some((wall) => isExhausted(wall, wall + side));
}
