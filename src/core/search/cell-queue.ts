import FlatQueue from 'flatqueue';
import { type Cell, childrenOf, goesFirst, rootCell } from '../cells';
import { keyOfGaps } from './box-keys';
import type { Probe } from './probe';

/** Enumerates leaf cells by their distance from the probe's point, its own cell first. */
export class CellQueue {
  /** The key of the leaf returned last. */
  key = 0;
  private readonly heap = new FlatQueue<Cell>();

  constructor(private readonly probe: Probe) {
    const root = rootCell(probe.tree);
    this.heap.push(root, cellKey(probe, root));
  }

  /** The next leaf, unless none remains or it is farther than `reach`. */
  next(reach: number): Cell | undefined {
    const { probe, heap } = this;
    const key = heap.peekValue();
    if (key === undefined || key > reach) return undefined;
    this.key = key;
    let cell = heap.pop() as Cell;
    for (probe.visited.nodes++; cell.kind !== 'leaf'; probe.visited.nodes++) {
      const children = childrenOf(probe.tree, cell);
      const keys = [cellKey(probe, children[0]), cellKey(probe, children[1])];
      const firstIsNear =
        keys[0] === keys[1] ? goesFirst(probe.tree, cell.node, probe.point) : keys[0] < keys[1];
      const far = firstIsNear ? 1 : 0;
      heap.push(children[far], keys[far]);
      cell = children[1 - far];
    }
    return cell;
  }
}

/** The key of the cell's nearest part. It is infinite where the hole fills the box. */
function cellKey(probe: Probe, { outer, hole }: Cell): number {
  const { point, gaps } = probe;
  let facesHole = true;
  for (let axis = 0; axis < point.length; axis++) {
    const nearest = Math.min(Math.max(point[axis], outer.lo[axis]), outer.hi[axis]);
    gaps[axis] = Math.abs(point[axis] - nearest);
    if (hole && (nearest < hole.lo[axis] || nearest > hole.hi[axis])) facesHole = false;
  }
  if (!hole || !facesHole) return keyOfGaps(probe);

  let best = Infinity;
  for (let axis = 0; axis < point.length; axis++) {
    const toFace = Math.min(
      hole.lo[axis] > outer.lo[axis] ? Math.abs(point[axis] - hole.lo[axis]) : Infinity,
      hole.hi[axis] < outer.hi[axis] ? Math.abs(point[axis] - hole.hi[axis]) : Infinity,
    );
    if ((probe.keyPower === 2 ? toFace * toFace : toFace) >= best) continue;
    const gap = gaps[axis];
    gaps[axis] = toFace;
    best = Math.min(best, keyOfGaps(probe));
    gaps[axis] = gap;
  }
  return best;
}
