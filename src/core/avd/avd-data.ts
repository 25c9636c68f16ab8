import type { Gauge } from '../gauge';
import type { TreeData, TreeStats } from '../tree-data';
import type { AvdOptions } from './avd-options';

/**
 * Nodes lie in one array of integers and refer to each other by entries. A negative entry is the
 * complement of a leaf's offset. Any other is an offset followed by `BITS_WIDTH` bits, which say
 * how many levels of the quadtree the node takes in one step:
 *
 * - a grid, 1 or more: an entry for each of its 2^(bits × d) slots;
 * - a shrink, 0: the entries for inside and outside its box, then the box's offset in `boxes`;
 * - a leaf: its count and depth in one integer, then its representatives' positions in the tree.
 *   A leaf with none is unfinished, and the tree answers there.
 */
export const BITS_WIDTH = 4;
export const BITS_MASK = (1 << BITS_WIDTH) - 1;
export const INSIDE = 0;
export const OUTSIDE = 1;
export const BOX = 2;
export const DEPTH_SHIFT = 16;
export const COUNT_MASK = (1 << DEPTH_SHIFT) - 1;

export interface AvdStats
  extends Required<AvdOptions>, Pick<TreeStats, 'points' | 'dimension' | 'nodes' | 'shrinks'> {
  /** The quadtree's cubes that were divided. */
  splits: number;
  /** The diagram's cells. */
  leaves: number;
  /** Cells that floating point could not divide or measure. The tree answers in them. */
  unfinishedLeaves: number;
  meanRepresentatives: number;
  /** The most halvings from the root to a cell. */
  depth: number;
  /** The most steps that locating a point takes. */
  height: number;
  heightBound: number;
  /** Like `bytes`, this includes the tree that the diagram stands on. */
  buildMilliseconds: number;
  bytes: number;
  /** The cells alone, which is what the budget limits. */
  diagramBytes: number;
}

/** A built diagram as plain data. Its arrays are shared, so posting it to a thread copies none. */
export interface AvdData {
  /** Holds the points and the root cube, and answers outside that cube. */
  tree: TreeData;
  gauge: Gauge;
  rootEntry: number;
  nodes: Int32Array;
  /** For each shrink: lo, hi for each axis, then 1 / side. */
  boxes: Float64Array;
  stats: AvdStats;
}
