import { powerOf } from './metric';
import type { Monitor } from './monitor';
import { countingIds } from './morton';
import type { PointIndex } from './point-index';
import { searchDepthFirst } from './search/depth-first';
import { keyOfGaps } from './search/box-keys';
import { LinkCollector, type Links } from './search/link-collector';
import { Probe } from './search/probe';
import { forEachQuery } from './search/searcher';
import { sharedArray } from './shared-array';
import { gaugeOf } from './space';
import { END, KIND, NODE_SIZE, STACKED_LEAF, START } from './tree-data';
import { unite } from './union-find';

export type { Links };

/** Unites each node that fits within the tolerance, which is what keeps dense data from n². */
export function startLinks({ space, tree }: PointIndex, tolerance: number): Links {
  const { nodes, bounds, ids, dimension } = tree;
  const parents = sharedArray(Int32Array, tree.idLimit);
  parents.set(countingIds(tree.idLimit));
  const cliques = sharedArray(Uint8Array, tree.stats.nodes);
  const probe = new Probe(tree, gaugeOf(space.metric));
  probe.aim(new Float64Array(dimension), powerOf(space.metric));
  const surelyWithin = probe.keyBelow(tolerance);

  for (let node = 0, unitedUpTo = 0; node < cliques.length; node++) {
    const start = nodes[node * NODE_SIZE + START];
    const end = nodes[node * NODE_SIZE + END];
    if (start === end) continue;
    for (let axis = 0, at = 2 * node * dimension; axis < dimension; axis++, at += 2) {
      probe.gaps[axis] = bounds[at + 1] - bounds[at];
    }
    if (nodes[node * NODE_SIZE + KIND] !== STACKED_LEAF && keyOfGaps(probe) >= surelyWithin)
      continue;
    cliques[node] = 1;
    if (end <= unitedUpTo) continue;
    for (let position = start + 1; position < end; position++)
      unite(parents, ids[start], ids[position]);
    unitedUpTo = end;
  }
  return { tolerance, parents, cliques };
}

/** Links the points at some positions to all those within the tolerance. */
export function linkPoints(
  { space, tree }: PointIndex,
  links: Links,
  from: number,
  to: number,
  monitor: Monitor,
): void {
  const probe = new Probe(tree, gaugeOf(space.metric));
  const collector = new LinkCollector(probe, links);
  const { coordinates, dimension, ids } = tree;
  const own = { coordinates: coordinates.subarray(from * dimension), ids: ids.subarray(from, to) };
  forEachQuery(probe, own, powerOf(space.metric), monitor, (id) => {
    collector.reset(id);
    searchDepthFirst(probe, collector);
  });
}
