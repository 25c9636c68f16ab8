import type { AvdData, AvdStats } from '../../core/avd/avd-data';
import { avdCellsInView } from '../../core/avd/cells-in-view';
import type { Box } from '../../core/box';
import type { PointIndex } from '../../core/point-index';
import { project, type Projection } from './projection';

const MOST_CELLS = 6000;

export interface VoronoiDrawing {
  /** Two opposite corners of each cell in the picture, and its first representative's id or -1. */
  cells: [x0: number, y0: number, x1: number, y1: number, representative: number][];
  /** Whether cells too small to draw were merged. */
  merged: boolean;
  stats: AvdStats;
}

/** The cells of a 2-D diagram within `window` of a flat picture. */
export function drawVoronoi(
  { space }: PointIndex,
  avd: AvdData,
  projection: Projection,
  window: Box,
): VoronoiDrawing {
  const unproject = (position: number[]): number[] =>
    projection.axes.map(
      ({ direction, offset }, axis) => (position[axis] - offset) / direction[axis],
    );
  const cells = avdCellsInView(
    avd,
    { lo: unproject(window.lo), hi: unproject(window.hi) },
    MOST_CELLS,
  );
  return {
    cells: cells.map(({ lo, hi, representatives }) => {
      const [[x0, y0], [x1, y1]] = [lo, hi].map((corner) => project(space, projection, corner));
      return [x0, y0, x1, y1, representatives[0] ?? -1];
    }),
    merged: cells.some(({ merged }) => merged),
    stats: avd.stats,
  };
}
