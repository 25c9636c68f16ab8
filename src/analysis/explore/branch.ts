import { type Cell, childrenOf, idsIn, rootCell } from '../../core/cells';
import { InputError } from '../../core/errors';
import type { PointIndex } from '../../core/point-index';
import { KIND, NODE_SIZE } from '../../core/tree-data';
import { type CellShape, shapeOf } from './outline';
import type { Projection } from './projection';

export interface NodeSummary {
  node: number;
  /** -1 for the root. */
  parent: number;
  kind: Cell['kind'];
  side: 'root' | 'low' | 'high' | 'inner' | 'outer';
  depth: number;
  points: number;
  hasHole: boolean;
  /** For a split: the axis, and the cut in the file's own numbers where the axis is a column. */
  cut?: { axis: number; at: number };
}

export interface Branch {
  /** The root, and the children of every node from there down to the one asked for, inclusive. */
  nodes: NodeSummary[];
  shape?: CellShape;
}

export function branchTo(index: PointIndex, node: number, projection?: Projection): Branch {
  const { tree } = index;
  if (node >= tree.stats.nodes) throw new InputError(`The tree has no node ${node}.`);
  let cell = rootCell(tree);
  const nodes = [summarize(index, cell, -1, 'root')];
  while (cell.kind !== 'leaf') {
    const [first, second] = childrenOf(tree, cell);
    nodes.push(
      summarize(index, first, cell.node, cell.kind === 'split' ? 'low' : 'inner'),
      summarize(index, second, cell.node, cell.kind === 'split' ? 'high' : 'outer'),
    );
    if (cell.node === node) break;
    cell = node < second.node ? first : second;
  }
  return { nodes, shape: projection && shapeOf(index, projection, cell) };
}

function summarize(
  { space, tree }: PointIndex,
  cell: Cell,
  parent: number,
  side: NodeSummary['side'],
): NodeSummary {
  const { node, kind, depth, hole } = cell;
  const points = idsIn(tree, cell).length;
  const summary = { node, parent, kind, side, depth, points, hasHole: hole !== undefined };
  if (kind !== 'split') return summary;
  const axis = tree.nodes[node * NODE_SIZE + KIND];
  const at = tree.cuts[node] * (space.deviations?.[axis] ?? 1) + (space.means?.[axis] ?? 0);
  return { ...summary, cut: { axis, at } };
}
