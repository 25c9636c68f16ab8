import { type Box, rootCube } from '../box';
import { type Monitor, unmonitored } from '../monitor';
import { countingIds } from '../morton';
import { survey } from '../survey';
import type { TreeData } from '../tree-data';
import { heightBound, resolveTreeOptions, type TreeOptions } from '../tree-options';
import type { Branch } from './branch';
import { Builder } from './builder';
import { graft } from './graft';
import { NodeWriter } from './node-writer';
import { type Bud, PendingCell } from './pending-cell';
import { PointBuffer } from './point-buffer';
import { Presorter } from './presorter';
import { planSketch } from './sketcher';
import { summarize } from './summaries';

/** Past this, moving every coordinate costs more than the partitions that a presort saves. */
const MOST_PRESORTED_DIMENSIONS = 16;

/** Ids for a table's rows. With them, the tree takes the points and the ids for its own. */
export interface Numbering {
  ids: Int32Array;
  idLimit: number;
}

/** What all parts of a build go by. */
export interface Stock extends Pick<
  TreeData,
  'coordinates' | 'ids' | 'dimension' | 'moderate' | 'sketch'
> {
  options: Required<TreeOptions>;
  extent: Box;
}

/** The top of a tree, as plain data. Threads can grow its buds at once, each on its own points. */
export interface Trunk {
  stock: Stock;
  top: Branch;
  buds: Bud[];
  idLimit: number;
  startedAt: number;
}

export function buildTreeData(
  coordinates: Float64Array,
  dimension: number,
  options?: TreeOptions,
  monitor?: Monitor,
): TreeData {
  return finishTree(growTrunk(coordinates, dimension, options, monitor), []);
}

/** For one thread, this is the whole tree and has no buds. */
export function growTrunk(
  coordinates: Float64Array,
  dimension: number,
  treeOptions: TreeOptions = {},
  monitor: Monitor = unmonitored,
  numbering?: Numbering,
  threads = 1,
): Trunk {
  const startedAt = now();
  const size = coordinates.length / dimension;
  const options = resolveTreeOptions(treeOptions, dimension, size);
  const { extent, moderate } = survey(coordinates, dimension, 'point');
  const sketch =
    moderate && size > options.bucketSize
      ? planSketch({ coordinates, dimension }, monitor)
      : undefined;
  const ids = numbering?.ids ?? countingIds(size);
  const given = { coordinates, ids, dimension, moderate, sketch, options, extent };

  const root = new PendingCell(rootCube(extent));
  root.end = size;
  root.restartCount();
  // A little over a fair share, so that halves that are nearly even need no further cut.
  const largestBud = threads > 1 ? (1.2 * size) / threads : 0;
  const { stock, branch, buds } = grow(given, !numbering, root, largestBud, monitor);
  return { stock, top: branch, buds, idLimit: numbering?.idLimit ?? size, startedAt };
}

export function growBranch(stock: Stock, bud: Bud, monitor: Monitor): Branch {
  return grow(stock, false, PendingCell.from(bud), 0, monitor).branch;
}

/** Takes a branch for each of the trunk's buds. */
export function finishTree(
  { stock, top, idLimit, startedAt }: Trunk,
  branches: Branch[],
): TreeData {
  const { options, extent, ...points } = stock;
  const { coordinates, ids, dimension, sketch } = points;
  const { arrays, tally } = graft(top, branches);
  const { aspectRatioSum, ...counts } = tally;
  const held = [coordinates, ids, ...Object.values(arrays), sketch?.values, sketch?.weights];
  const stats = {
    ...options,
    points: ids.length,
    dimension,
    nodes: arrays.cuts.length,
    ...counts,
    heightBound: heightBound(options.strategy, dimension, ids.length),
    meanAspectRatio: aspectRatioSum / counts.leaves,
    bytes: held.reduce((sum, array) => sum + (array?.byteLength ?? 0), 0),
    buildMilliseconds: now() - startedAt,
  };
  return { ...points, ...arrays, idLimit, root: rootCube(extent), stats };
}

function grow(
  given: Stock,
  borrowed: boolean,
  cell: PendingCell,
  largestBud: number,
  monitor: Monitor,
): { stock: Stock; branch: Branch; buds: Bud[] } {
  const { dimension, extent, options } = given;
  const points = new PointBuffer(given, dimension, extent, borrowed);
  const expectedNodes = largestBud > 0 ? 0 : (4 * (cell.end - cell.start)) / options.bucketSize;
  const writer = new NodeWriter(dimension, 16 + Math.ceil(expectedNodes));
  const presorts =
    largestBud === 0 &&
    options.split === 'midpoint' &&
    options.strategy !== 'alternate' &&
    dimension <= MOST_PRESORTED_DIMENSIONS &&
    given.moderate;
  const presorter = presorts ? new Presorter(points) : undefined;
  const buds = new Builder(points, writer, options, presorter).build(cell, largestBud, monitor);
  points.own();

  const stock = { ...given, coordinates: points.coordinates, ids: points.ids };
  const { nodes, ...written } = writer.finish();
  const arrays = { ...written, ...summarize(nodes, stock, monitor) };
  return { stock, branch: { arrays, tally: writer.tally }, buds };
}

/** On a clock that threads share. */
function now(): number {
  return performance.timeOrigin + performance.now();
}
