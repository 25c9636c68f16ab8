import type { Box } from './box';
import type { Sketch } from './sketch';
import type { TreeOptions } from './tree-options';

/**
 * A node is four integers. Nodes lie in preorder, so a node's first child (the low side of a
 * split, the inner box of a shrink) is the next node, and its points are one run of positions.
 */
export const NODE_SIZE = 4;
/** A split's axis, or one of the negative kinds below. */
export const KIND = 0;
export const SECOND_CHILD = 1;
/** For a leaf, in place of a second child: the offset of its sieve in `sieves`, or -1. */
export const SIEVE = 1;
export const START = 2;
export const END = 3;

export const SHRINK = -1;
export const LEAF = -2;
/** A leaf past the bucket size, whose points all coincide and are sorted by id. */
export const STACKED_LEAF = -3;

export interface TreeStats extends Required<TreeOptions> {
  points: number;
  dimension: number;
  nodes: number;
  splits: number;
  shrinks: number;
  leaves: number;
  emptyLeaves: number;
  height: number;
  /** Null for the splits-only baseline, which has none. */
  heightBound: number | null;
  meanAspectRatio: number;
  maxAspectRatio: number;
  buildMilliseconds: number;
  bytes: number;
}

/** A built tree as plain data. Its arrays are shared, so posting it to a thread copies none. */
export interface TreeData {
  dimension: number;
  /** The points in leaf order. */
  coordinates: Float64Array;
  /** The id of the point at each position. */
  ids: Int32Array;
  /** Ids are below this. It exceeds the number of points where rows were left out. */
  idLimit: number;
  nodes: Int32Array;
  /** For each node, a split's cut or the offset of a shrink's box in `innerBoxes`. */
  cuts: Float64Array;
  /** Boxes as lo, hi for each axis. */
  innerBoxes: Float64Array;
  /** For each node, the closed bounding box of its points, as min, max for each axis. */
  bounds: Float64Array;
  /** See `sieves.ts`. */
  sieves: Int32Array;
  sketch: Sketch | undefined;
  /** Like `bounds`, for the first block of the sketch's axes. It is empty without a sketch. */
  sketchBounds: Float64Array;
  root: Box;
  /** Whether squared distances are safe: see `isModerate`. */
  moderate: boolean;
  stats: TreeStats;
}

/** Spreading and cloning give objects ever new shapes, and V8 slows down once it has seen five. */
export function inOneShape(tree: TreeData): TreeData {
  const { dimension, coordinates, ids, idLimit, nodes, cuts, innerBoxes, bounds, root } = tree;
  const { sieves, sketch, sketchBounds, moderate, stats } = tree;
  return {
    dimension,
    coordinates,
    ids,
    idLimit,
    nodes,
    cuts,
    innerBoxes,
    bounds,
    sieves,
    sketch,
    sketchBounds,
    root,
    moderate,
    stats,
  };
}
