import type { Branch } from './build/branch';
import { finishTree, growTrunk, type Trunk } from './build/build-tree-data';
import { type Metric, powerOf } from './metric';
import { type Monitor, unmonitored } from './monitor';
import type { PointList } from './morton';
import { sharedArray, sharedCopy } from './shared-array';
import { embedInto, fitSpace, gaugeOf, type Space } from './space';
import { Tree } from './tree';
import type { TreeData } from './tree-data';
import type { TreeOptions } from './tree-options';

/** Rows indexed under a metric, as plain data that threads share. An id is a row counted from 0. */
export interface PointIndex {
  space: Space;
  tree: TreeData;
  /** Each id's position in the tree, or -1 for a row that was left out. */
  positions: Int32Array;
}

/** An index whose tree may still have buds to be grown. */
export interface StartedIndex {
  space: Space;
  trunk: Trunk;
}

/** Rows whose first value is NaN are left out. The index may take `values` for its own. */
export function startIndex(
  values: Float64Array,
  space: Space,
  options?: TreeOptions,
  monitor: Monitor = unmonitored,
  threads = 1,
): StartedIndex {
  const { coordinates, ids } = embedRows(space, values, monitor);
  const numbering = { ids, idLimit: values.length / space.width };
  const trunk = growTrunk(coordinates, space.dimension, options, monitor, numbering, threads);
  return { space, trunk };
}

/** Takes a branch for each of the trunk's buds. */
export function finishIndex({ space, trunk }: StartedIndex, branches: Branch[] = []): PointIndex {
  const tree = finishTree(trunk, branches);
  const { ids } = tree;
  const positions = sharedArray(Int32Array, tree.idLimit);
  if (ids.length < tree.idLimit) positions.fill(-1);
  for (let position = 0; position < ids.length; position++) positions[ids[position]] = position;
  return { space, tree, positions };
}

export function buildPointIndex(
  values: Float64Array,
  width: number,
  metric: Metric,
  options?: TreeOptions,
): PointIndex {
  return finishIndex(startIndex(values, fitSpace(values, width, metric), options));
}

/** The points of the rows whose first value is not NaN. `values` may be overwritten. */
export function embedRows(space: Space, values: Float64Array, monitor: Monitor): PointList {
  const { width, dimension } = space;
  const rows = values.length / width;
  const inPlace = dimension === width && values.buffer instanceof SharedArrayBuffer;
  const coordinates = inPlace ? values : sharedArray(Float64Array, rows * dimension);
  const asTheyAre = inPlace && !space.means && gaugeOf(space.metric) === 'length';
  const ids = sharedArray(Int32Array, rows);
  const rowsBetweenReports = Math.ceil(2 ** 19 / width);
  let count = 0;
  for (let id = 0; id < rows; id++) {
    if (id % rowsBetweenReports === 0) monitor('Preparing the points', id / rows);
    if (Number.isNaN(values[id * width])) continue;
    if (!asTheyAre || count < id)
      embedInto(space, values, id * width, coordinates, count * dimension);
    ids[count++] = id;
  }
  return { coordinates: coordinates.subarray(0, count * dimension), ids: ids.subarray(0, count) };
}

/** The same rows in the same space, in a tree built another way. */
export function rebuildIndex(
  index: PointIndex,
  options: TreeOptions,
  monitor: Monitor,
): PointIndex {
  const { coordinates, ids, idLimit } = index.tree;
  return indexPoints(
    index.space,
    { coordinates: sharedCopy(coordinates), ids: sharedCopy(ids) },
    idLimit,
    options,
    monitor,
  );
}

/** Rearranges the points where they lie, so they must be shared arrays that nothing else uses. */
function indexPoints(
  space: Space,
  { coordinates, ids }: PointList,
  idLimit: number,
  options: TreeOptions,
  monitor: Monitor,
): PointIndex {
  const trunk = growTrunk(coordinates, space.dimension, options, monitor, { ids, idLimit });
  return finishIndex({ space, trunk });
}

/** A tree that takes the index's points and reports distances in its metric's unit. */
export function openIndex({ space, tree }: Pick<PointIndex, 'space' | 'tree'>): Tree {
  return new Tree(tree, gaugeOf(space.metric), powerOf(space.metric));
}

export function pointOf({ tree, positions }: PointIndex, id: number): Float64Array | undefined {
  const position = positions[id] ?? -1;
  if (position < 0) return undefined;
  return tree.coordinates.slice(position * tree.dimension, (position + 1) * tree.dimension);
}

/** The points of some ids, side by side. None of them may have been left out. */
export function gatherPoints({ tree, positions }: PointIndex, ids: Int32Array): Float64Array {
  const { coordinates, dimension } = tree;
  const points = new Float64Array(ids.length * dimension);
  for (let i = 0, to = 0; i < ids.length; i++) {
    const from = positions[ids[i]] * dimension;
    for (let axis = 0; axis < dimension; axis++) points[to++] = coordinates[from + axis];
  }
  return points;
}

/** An index of only the rows whose entry in `mask` is not 0, with the same ids and space. */
export function narrowIndex(index: PointIndex, mask: Uint8Array, monitor: Monitor): PointIndex {
  const { space, tree } = index;
  const ids = tree.ids.filter((id) => mask[id] !== 0);
  const points = { coordinates: sharedCopy(gatherPoints(index, ids)), ids: sharedCopy(ids) };
  return indexPoints(space, points, tree.idLimit, tree.stats, monitor);
}
