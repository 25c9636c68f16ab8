import { type Metric, parseMetric } from './metric';
import { unmonitored } from './monitor';
import { buildPointIndex, embedRows, openIndex, type PointIndex } from './point-index';
import type { QueryOptions } from './search/query';
import { sharedCopy } from './shared-array';
import { embed } from './space';
import { survey } from './survey';
import { asFloats, type BatchOptions, type Neighbors, type NeighborTable, type Tree } from './tree';
import type { TreeOptions } from './tree-options';

/** Indexes flat rows, which are left unchanged. Places are given as latitude, longitude. */
export function buildIndex(
  values: ArrayLike<number>,
  width: number,
  metric: Metric,
  options?: TreeOptions,
): MetricIndex {
  return new MetricIndex(
    buildPointIndex(checkedCopy(values, width, 'row'), width, parseMetric(metric), options),
  );
}

function checkedCopy(values: ArrayLike<number>, width: number, noun: string): Float64Array {
  const copy = sharedCopy(asFloats(values));
  survey(copy, width, noun);
  return copy;
}

/** A tree under any metric: queries are rows of values, and distances are in the metric's unit. */
export class MetricIndex {
  readonly tree: Tree;

  constructor(readonly index: PointIndex) {
    this.tree = openIndex(index);
  }

  nearest(values: ArrayLike<number>, options?: Omit<QueryOptions, 'p'>): Neighbors {
    return this.tree.nearest(embed(this.index.space, values), options);
  }

  within(values: ArrayLike<number>, radius: number, options?: Omit<QueryOptions, 'p'>): Neighbors {
    return this.tree.within(embed(this.index.space, values), radius, options);
  }

  nearestBatch(values: ArrayLike<number>, options?: Omit<BatchOptions, 'p'>): NeighborTable {
    const { space } = this.index;
    const points = embedRows(space, checkedCopy(values, space.width, 'query'), unmonitored);
    return this.tree.nearestBatch(points.coordinates, options);
  }
}
