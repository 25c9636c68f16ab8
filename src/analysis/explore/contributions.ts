import { powerOf } from '../../core/metric';
import { restoreInto, type Space, wrapLongitude } from '../../core/space';

export interface Contribution {
  /** Which of the coordinate columns. */
  column: number;
  /** Its part of the sum that the distance is a root of, from 0 to 1. */
  share: number;
}

const MOST_LISTED = 6;
const RADIANS = Math.PI / 180;

/** The columns that do most to set two indexed points apart, largest first. Equal points have none. */
export function contributions(space: Space, a: Float64Array, b: Float64Array): Contribution[] {
  const gaps =
    space.metric === 'great-circle'
      ? haversineGaps(space, a, b)
      : Array.from(a, (x, column) => Math.abs(x - b[column]));
  const largest = gaps.reduce((x, y) => Math.max(x, y));
  if (largest === 0) return [];
  const p = powerOf(space.metric);
  const terms = gaps.map((gap) => (gap === largest ? 1 : (gap / largest) ** p));
  const sum = terms.reduce((x, y) => x + y);
  return terms
    .map((term, column) => ({ column, share: term / sum }))
    .filter(({ share }) => share > 0)
    .sort((x, y) => y.share - x.share)
    .slice(0, MOST_LISTED);
}

/** The roots of the haversine formula's two terms, for latitude and for longitude. */
function haversineGaps(space: Space, a: Float64Array, b: Float64Array): number[] {
  const [from, to] = [a, b].map((point) => {
    const place = new Float64Array(2);
    restoreInto(space, point, 0, place);
    return place;
  });
  const rings = Math.cos(from[0] * RADIANS) * Math.cos(to[0] * RADIANS);
  return [
    Math.abs(Math.sin(((to[0] - from[0]) * RADIANS) / 2)),
    Math.abs(Math.sin((wrapLongitude(to[1] - from[1]) * RADIANS) / 2)) * Math.sqrt(rings),
  ];
}
