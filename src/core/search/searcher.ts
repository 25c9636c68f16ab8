import { InputError } from '../errors';
import type { Gauge } from '../gauge';
import { type Monitor, unmonitored } from '../monitor';
import type { PointList } from '../morton';
import type { TreeData } from '../tree-data';
import { handOver, scan } from './collector';
import { CountCollector } from './count-collector';
import { searchDepthFirst } from './depth-first';
import { NearestCollector } from './nearest-collector';
import { searchByPriority } from './priority';
import { Probe } from './probe';
import type { Query } from './query';
import { RadiusGuess } from './radius-guess';

const VALUES_BETWEEN_REPORTS = 1 << 21;

/** `width` places for each query. Places that found no point hold -1 and Infinity. */
export interface NeighborTable {
  ids: Int32Array;
  distances: Float64Array;
  width: number;
}

/** Many queries, each with the slot of the table that its answers go to as its id. */
export interface Batch {
  queries: PointList;
  slots: number;
  width: number;
  excludedFor: (slot: number) => number;
}

/** Pairs a traversal with a collector, for the probe's point or for each of many. */
export class Searcher {
  readonly probe: Probe;
  readonly found: NearestCollector;
  private readonly counted: CountCollector;

  constructor(tree: TreeData, gauge: Gauge) {
    this.probe = new Probe(tree, gauge);
    this.found = new NearestCollector(this.probe);
    this.counted = new CountCollector(this.probe);
  }

  /** Leaves the answers in `found`. */
  findNearest(query: Query, exclude: number, radius: number): void {
    const { probe, found } = this;
    found.reset(query, exclude, radius);
    if (query.traversal === 'depth-first') searchDepthFirst(probe, found);
    else if (query.traversal === 'priority') searchByPriority(probe, found, query.onStep);
    else {
      scan(probe, 0, probe.tree.ids.length, found);
      handOver(probe, found);
    }
    found.finish();
  }

  count(query: Query): number {
    this.counted.reset(query.radius);
    searchDepthFirst(this.probe, this.counted);
    return this.counted.count;
  }

  tabulate(
    { queries, slots, width, excludedFor }: Batch,
    query: Query,
    monitor?: Monitor,
  ): NeighborTable {
    if (slots * width >= 2 ** 31) {
      throw new InputError(`${slots} queries with ${width} neighbors each are too many at once.`);
    }
    const ids = new Int32Array(slots * width).fill(-1);
    const distances = new Float64Array(slots * width).fill(Infinity);
    const { found } = this;
    const guess = new RadiusGuess(this.probe.tree.dimension);
    forEachQuery(this.probe, queries, query.p, monitor, (slot) => {
      const exclude = excludedFor(slot);
      const radius = Math.min(query.radius, guess.radius);
      this.findNearest(query, exclude, radius);
      if (found.count < query.k && radius < query.radius)
        this.findNearest(query, exclude, query.radius);
      const { count, ids: foundIds, distances: foundDistances } = found;
      // With ε, a guess would make an answer depend on the queries before it.
      if (query.eps === 0) guess.learn(count < query.k ? query.radius : foundDistances[count - 1]);
      for (let rank = 0, at = slot * width; rank < count; rank++, at++) {
        ids[at] = foundIds[rank];
        distances[at] = foundDistances[rank];
      }
    });
    return { ids, distances, width };
  }
}

/** Aims the probe at each query in turn, and tells `answer` the query's id. */
export function forEachQuery(
  probe: Probe,
  { coordinates, ids }: PointList,
  p: number,
  monitor: Monitor = unmonitored,
  answer: (id: number) => void,
): void {
  const { dimension } = probe.tree;
  for (let i = 0, work = 0; i < ids.length; i++) {
    probe.aimAt(coordinates, i, p);
    answer(ids[i]);
    work += (probe.visited.points + probe.visited.nodes) * dimension;
    if (work > VALUES_BETWEEN_REPORTS) {
      monitor('Searching', i / ids.length);
      work = 0;
    }
  }
}
