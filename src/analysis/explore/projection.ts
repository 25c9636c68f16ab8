import { InputError } from '../../core/errors';
import type { Monitor } from '../../core/monitor';
import type { PointIndex } from '../../core/point-index';
import { restoreInto, type Space } from '../../core/space';
import { principalComponents } from './principal-components';

/** `natural` is a map, a line, a plane or a cloud where one fits, and otherwise `components`. */
export type View = 'natural' | 'components' | [x: number, y: number];

/** How an indexed point becomes a position in the picture. */
export interface Projection {
  /** `flat` loses nothing, and `columns` and `components` are shadows of a larger space. */
  kind: 'map' | 'flat' | 'cloud' | 'columns' | 'components';
  /** Two, or three for a cloud. A map's are longitude and latitude. */
  axes: ProjectedAxis[];
}

/** Outside maps, a position along the axis is `offset + direction · point`. */
export interface ProjectedAxis {
  /** Which of the coordinate columns it shows, or -1. */
  column: number;
  direction: number[];
  offset: number;
  /** For a principal component, its share of the variance. */
  share?: number;
}

export function projectionFor(index: PointIndex, view: View, monitor: Monitor): Projection {
  const { space, tree } = index;
  const along = (kind: Projection['kind'], columns: number[]): Projection => ({
    kind,
    axes: columns.map((column) => columnAxis(space, column)),
  });
  if (space.metric === 'great-circle') return along('map', [1, 0]);
  if (space.width <= 2) return along('flat', [0, space.width === 2 ? 1 : -1]);
  if (Array.isArray(view)) {
    if (view[0] !== view[1] && view.every((column) => column < space.width)) {
      return along('columns', view);
    }
    throw new InputError('Choose two different coordinate columns to plot.');
  }
  if (space.width === 3 && view === 'natural') return along('cloud', [0, 1, 2]);
  if (tree.ids.length === 0) return along('columns', [0, 1]);

  const { mean, directions, shares } = principalComponents(tree, monitor);
  return {
    kind: 'components',
    axes: directions.map((direction, rank) => ({
      column: -1,
      direction,
      offset: -dot(direction, mean, 0),
      share: shares[rank],
    })),
  };
}

/** Shows a column in the file's own numbers, undoing any standardizing. */
function columnAxis({ dimension, means, deviations }: Space, column: number): ProjectedAxis {
  const direction = new Array<number>(dimension).fill(0);
  if (column >= 0) direction[column] = deviations?.[column] || 1;
  return { column, direction, offset: means?.[column] ?? 0 };
}

const place = new Float64Array(2);

/** Writes the position of the point that starts at `from`. */
export function projectInto(
  space: Space,
  { kind, axes }: Projection,
  points: ArrayLike<number>,
  from: number,
  positions: Float64Array | number[],
  to: number,
): void {
  if (kind === 'map') {
    restoreInto(space, points, from, place);
    positions[to] = place[1];
    positions[to + 1] = place[0];
    return;
  }
  for (let axis = 0; axis < axes.length; axis++) {
    const { column, direction, offset } = axes[axis];
    positions[to + axis] =
      offset +
      (column >= 0 ? direction[column] * points[from + column] : dot(direction, points, from));
  }
}

export function project(
  space: Space,
  projection: Projection,
  points: ArrayLike<number>,
  from = 0,
): number[] {
  const position: number[] = [];
  projectInto(space, projection, points, from, position, 0);
  return position;
}

/** The position of an indexed row, given by its id. */
export function positionOf(
  { space, tree, positions }: PointIndex,
  projection: Projection,
  id: number,
): number[] {
  return project(space, projection, tree.coordinates, positions[id] * tree.dimension);
}

function dot(direction: number[], points: ArrayLike<number>, from: number): number {
  let sum = 0;
  for (let i = 0; i < direction.length; i++) sum += direction[i] * points[from + i];
  return sum;
}
