import type { TreeData, TreeStats } from '../tree-data';

/** In a trunk, the kind of a node that stands for a branch which another thread grows. */
export const BUD = -4;

export type NodeArrays = Pick<
  TreeData,
  'nodes' | 'cuts' | 'innerBoxes' | 'bounds' | 'sieves' | 'sketchBounds'
>;

export interface Tally extends Pick<
  TreeStats,
  'splits' | 'shrinks' | 'leaves' | 'emptyLeaves' | 'height'
> {
  aspectRatioSum: number;
  maxAspectRatio: number;
}

/** A tree or a part of one, with its nodes counted from 0. */
export interface Branch {
  arrays: NodeArrays;
  tally: Tally;
}
