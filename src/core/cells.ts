import type { Box } from './box';
import { END, KIND, NODE_SIZE, SECOND_CHILD, SHRINK, START, type TreeData } from './tree-data';

/** A node with the part of space that it owns. Cells are derived from the root, not stored. */
export interface Cell {
  node: number;
  kind: 'split' | 'shrink' | 'leaf';
  depth: number;
  outer: Box;
  hole?: Box;
}

function cellOf(tree: TreeData, node: number, depth: number, outer: Box, hole?: Box): Cell {
  const code = tree.nodes[node * NODE_SIZE + KIND];
  const kind = code >= 0 ? 'split' : code === SHRINK ? 'shrink' : 'leaf';
  return { node, kind, depth, outer, hole };
}

export function rootCell(tree: TreeData): Cell {
  return cellOf(tree, 0, 0, tree.root);
}

/** Low then high for a split, inner then outer for a shrink. They share arrays with `cell`. */
export function childrenOf(tree: TreeData, { node, depth, outer, hole }: Cell): [Cell, Cell] {
  const axis = tree.nodes[node * NODE_SIZE + KIND];
  const second = tree.nodes[node * NODE_SIZE + SECOND_CHILD];
  const cut = tree.cuts[node];
  if (axis === SHRINK) {
    const inner = {
      lo: outer.lo.map((_, side) => tree.innerBoxes[cut + 2 * side]),
      hi: outer.lo.map((_, side) => tree.innerBoxes[cut + 2 * side + 1]),
    };
    return [
      cellOf(tree, node + 1, depth + 1, inner, hole),
      cellOf(tree, second, depth + 1, outer, inner),
    ];
  }
  const low = { lo: outer.lo, hi: outer.hi.slice() };
  const high = { lo: outer.lo.slice(), hi: outer.hi };
  low.hi[axis] = high.lo[axis] = cut;
  const holeIsLow = hole !== undefined && hole.lo[axis] < cut;
  return [
    cellOf(tree, node + 1, depth + 1, low, holeIsLow ? hole : undefined),
    cellOf(tree, second, depth + 1, high, holeIsLow ? undefined : hole),
  ];
}

/** Whether `point` belongs to the first child of a split or shrink. */
export function goesFirst(tree: TreeData, node: number, point: Float64Array): boolean {
  const axis = tree.nodes[node * NODE_SIZE + KIND];
  if (axis !== SHRINK) return point[axis] < tree.cuts[node];
  return isInInnerBox(tree.innerBoxes, tree.cuts[node] | 0, point);
}

/** The test at a shrink, whose box starts at `at` and is stored as lo, hi for each axis. */
export function isInInnerBox(innerBoxes: Float64Array, at: number, point: Float64Array): boolean {
  for (let side = 0; side < point.length; side++, at += 2) {
    if (point[side] < innerBoxes[at] || point[side] >= innerBoxes[at + 1]) return false;
  }
  return true;
}

/** The leaf that holds `point`, or one on the wall that faces it when it is outside the root. */
export function locate(tree: TreeData, point: Float64Array): Cell {
  let cell = rootCell(tree);
  while (cell.kind !== 'leaf') {
    cell = childrenOf(tree, cell)[goesFirst(tree, cell.node, point) ? 0 : 1];
  }
  return cell;
}

/** The cells in preorder, without the descendants of those that `descend` turns down. */
export function* walkCells(
  tree: TreeData,
  descend: (cell: Cell) => boolean = () => true,
): Generator<Cell> {
  const waiting = [rootCell(tree)];
  for (let cell = waiting.pop(); cell; cell = waiting.pop()) {
    yield cell;
    if (cell.kind !== 'leaf' && descend(cell)) waiting.push(...childrenOf(tree, cell).reverse());
  }
}

export function idsIn(tree: TreeData, { node }: Cell): Int32Array {
  return tree.ids.subarray(
    tree.nodes[node * NODE_SIZE + START],
    tree.nodes[node * NODE_SIZE + END],
  );
}
