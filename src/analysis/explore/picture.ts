import type { Monitor } from '../../core/monitor';
import type { PointIndex } from '../../core/point-index';
import { type Projection, projectInto } from './projection';
import { spreadPositions } from '../../core/spread';

/** Some of a picture's points. Each page is an even sample, so the first one already looks right. */
export interface PointPage {
  /** Flat, with one number for each axis of the projection. */
  positions: Float64Array;
  /** Counted from 1. */
  rows: Int32Array;
}

const VALUES_BETWEEN_REPORTS = 1 << 20;

export function pointPage(
  { space, tree }: PointIndex,
  projection: Projection,
  from: number,
  count: number,
  monitor: Monitor,
): PointPage {
  const order = spreadPositions(tree.ids.length, from, count);
  const width = projection.axes.length;
  const positions = new Float64Array(order.length * width);
  const rows = new Int32Array(order.length);
  const pointsBetweenReports = Math.ceil(VALUES_BETWEEN_REPORTS / tree.dimension);
  for (let i = 0; i < order.length; i++) {
    if (i % pointsBetweenReports === 0) monitor('Placing the points', i / order.length);
    const from = order[i] * tree.dimension;
    projectInto(space, projection, tree.coordinates, from, positions, i * width);
    rows[i] = tree.ids[order[i]] + 1;
  }
  return { positions, rows };
}
