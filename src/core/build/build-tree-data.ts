import { rootCube } from '../box';
import { type Monitor, unmonitored } from '../monitor';
import { countingIds } from '../morton';
import { survey } from '../survey';
import type { TreeData } from '../tree-data';
import { heightBound, resolveTreeOptions, type TreeOptions } from '../tree-options';
import { Builder } from './builder';
import { NodeWriter } from './node-writer';
import { PointBuffer } from './point-buffer';
import { Presorter } from './presorter';

/** Past this, moving every coordinate costs more than the partitions that a presort saves. */
const MOST_PRESORTED_DIMENSIONS = 16;

/** Ids for a table's rows. With them, the tree takes the points and the ids for its own. */
export interface Numbering {
  ids: Int32Array;
  idLimit: number;
}

export function buildTreeData(
  coordinates: Float64Array,
  dimension: number,
  treeOptions: TreeOptions = {},
  monitor: Monitor = unmonitored,
  numbering?: Numbering,
): TreeData {
  const startedAt = performance.now();
  const options = resolveTreeOptions(treeOptions, dimension);
  const { extent, moderate } = survey(coordinates, dimension, 'point');
  const size = coordinates.length / dimension;
  const root = rootCube(extent);

  const input = { coordinates, ids: numbering?.ids ?? countingIds(size) };
  const points = new PointBuffer(input, dimension, extent, !numbering);
  const writer = new NodeWriter(points, 16 + Math.ceil((4 * size) / options.bucketSize));
  const presorts =
    options.split === 'midpoint' &&
    options.strategy !== 'alternate' &&
    dimension <= MOST_PRESORTED_DIMENSIONS &&
    moderate;
  const presorter = presorts ? new Presorter(points) : undefined;
  new Builder(points, writer, options, presorter).build(root, monitor);
  points.own();

  const arrays = { coordinates: points.coordinates, ids: points.ids, ...writer.finish() };
  const stats = {
    ...options,
    points: size,
    dimension,
    nodes: writer.count,
    ...writer.tally,
    heightBound: heightBound(options.strategy, dimension, size),
    meanAspectRatio: writer.aspect.sum / writer.tally.leaves,
    maxAspectRatio: writer.aspect.max,
    bytes: Object.values(arrays).reduce((sum, array) => sum + array.byteLength, 0),
    buildMilliseconds: performance.now() - startedAt,
  };
  return { ...arrays, dimension, idLimit: numbering?.idLimit ?? size, root, moderate, stats };
}
