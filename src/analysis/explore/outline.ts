import { polygonHull } from 'd3-polygon';
import type { Box } from '../../core/box';
import { type Cell, idsIn } from '../../core/cells';
import type { PointIndex } from '../../core/point-index';
import { positionOf, project, type Projection } from './projection';
import { sphereOutline } from './sphere-outline';
import { spreadPositions } from '../../core/spread';

/** Lines through positions in the picture, each flat. One that encloses ends where it began. */
export type Outline = number[][];

export interface CellShape {
  outer: Outline;
  hole?: Outline;
}

/** A hull is drawn around at most this many of a cell's points. */
const HULL_POINTS = 256;

export function shapeOf(index: PointIndex, projection: Projection, cell: Cell): CellShape {
  // A box's shadow on principal components is far larger than what it holds, and shows nothing.
  if (projection.kind === 'components') return { outer: hullOf(index, projection, cell) };
  return {
    outer: outlineOf(index, projection, cell.outer),
    hole: cell.hole && outlineOf(index, projection, cell.hole),
  };
}

/** The box may be flat along one axis, as a split's wall is. */
export function outlineOf({ space }: PointIndex, projection: Projection, box: Box): Outline {
  const place = (point: number[]): number[] => project(space, projection, point);
  if (projection.kind === 'map') return sphereOutline(box).map((curve) => curve.flatMap(place));
  if (projection.kind === 'cloud') {
    return [0, 1, 2].flatMap((axis) =>
      [...new Set([box.lo[axis], box.hi[axis]])].map((wall) =>
        face(box, box.lo.with(axis, wall), (axis + 1) % 3, (axis + 2) % 3).flatMap(place),
      ),
    );
  }
  const [x, y] = projection.axes.map(({ column }) => column);
  if (y >= 0) return [face(box, box.lo, x, y).flatMap(place)];
  // A single column is drawn on a line, so its cells are given a height.
  const [[left], [right]] = [place(box.lo), place(box.hi)];
  return [[left, -1, right, -1, right, 1, left, 1, left, -1]];
}

/** The corners, in a closed ring, of the box's face along axes u and v that starts at `corner`. */
function face({ hi }: Box, corner: number[], u: number, v: number): number[][] {
  const next = corner.with(u, hi[u]);
  return [corner, next, next.with(v, hi[v]), corner.with(v, hi[v]), corner];
}

function hullOf(index: PointIndex, projection: Projection, cell: Cell): Outline {
  const ids = idsIn(index.tree, cell);
  const points = Array.from(
    spreadPositions(ids.length, 0, HULL_POINTS),
    (at) => positionOf(index, projection, ids[at]) as [number, number],
  );
  const hull = polygonHull(points) ?? points;
  return hull.length > 0 ? [[...hull, hull[0]].flat()] : [];
}
