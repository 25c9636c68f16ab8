import { InputError } from '../errors';
import type { Gauge } from '../gauge';
import { type Monitor, unmonitored } from '../monitor';
import type { PointIndex } from '../point-index';
import { sharedArray } from '../shared-array';
import { gaugeOf } from '../space';
import type { TreeData } from '../tree-data';
import type { AvdData } from './avd-data';
import { type AvdOptions, MEGABYTE, OverBudget, resolveAvdOptions, whyNoAvd } from './avd-options';
import { cubeOfRoot } from './cube';
import { NodeList } from './node-list';
import { packedHeightBound, Packer } from './packer';
import { Quadtree } from './quadtree';

/** A diagram over an index's points, which keeps its promise in the metric's own unit. */
export function buildIndexAvd(
  { space, tree }: Pick<PointIndex, 'space' | 'tree'>,
  options: AvdOptions = {},
  monitor: Monitor = unmonitored,
): AvdData {
  const refusal = whyNoAvd(space);
  if (refusal) throw new InputError(refusal);
  return buildAvdData(tree, gaugeOf(space.metric), options, monitor);
}

export function buildAvdData(
  tree: TreeData,
  gauge: Gauge,
  avdOptions: AvdOptions,
  monitor: Monitor,
): AvdData {
  const startedAt = performance.now();
  const options = resolveAvdOptions(avdOptions, tree.dimension);
  const quadtree = new Quadtree(tree, gauge, options, monitor);
  const list = new NodeList(options);
  const packer = new Packer(quadtree.list.values, list, tree.dimension, () =>
    monitor('Packing the Voronoi diagram', Math.min(1, list.length / quadtree.list.length)),
  );
  const { entry, height } = packer.pack(quadtree.rootEntry, cubeOfRoot(tree.root));

  const nodes = sharedArray(Int32Array, list.length);
  nodes.set(list.values.subarray(0, list.length));
  const boxes = sharedArray(Float64Array, packer.boxes.length);
  boxes.set(packer.boxes);
  const diagramBytes = nodes.byteLength + boxes.byteLength;
  if (diagramBytes > options.maxMegabytes * MEGABYTE) throw new OverBudget(options);

  const { tally, represented } = quadtree;
  const { grids, shrinks } = packer.tally;
  const stats = {
    ...options,
    points: tree.ids.length,
    dimension: tree.dimension,
    nodes: grids + shrinks + tally.leaves,
    ...tally,
    shrinks,
    meanRepresentatives: represented.points / Math.max(1, represented.leaves),
    height,
    heightBound: packedHeightBound(quadtree.list.length),
    buildMilliseconds: tree.stats.buildMilliseconds + performance.now() - startedAt,
    bytes: tree.stats.bytes + diagramBytes,
    diagramBytes,
  };
  return { tree, gauge, rootEntry: entry, nodes, boxes, stats };
}
