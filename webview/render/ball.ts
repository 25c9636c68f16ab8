import { geoCircle } from 'd3-geo';
import { EARTH_RADIUS_KM, lengthOf } from '../../src/core/gauge';
import { type Metric, powerOf } from '../../src/core/metric';
import { gaugeOf } from '../../src/core/space';
import type { Outline } from '../../src/protocol/panel';
import type { Lens } from './lens';

const CORNERS = 96;

/** The edge of all that lies within `distance` of a position, or of its shadow in the picture. */
export function ballOutline(
  lens: Lens,
  metric: Metric,
  center: number[],
  distance: number,
): Outline {
  if (!(distance > 0)) return [];
  if (lens.wraps) {
    const degrees = ((distance / EARTH_RADIUS_KM) * 180) / Math.PI;
    if (degrees >= 180) return [];
    const circle = geoCircle().center([center[0], center[1]]).radius(degrees).precision(3);
    return [circle().coordinates[0].flat()];
  }
  const { axes } = lens.projection;
  const radius = lengthOf(gaugeOf(metric), distance);
  const line: number[] = [];
  for (let corner = 0; corner <= CORNERS; corner++) {
    const angle = ((corner + 0.5) / CORNERS) * 2 * Math.PI;
    const pulls = axes.map(
      (_, i) => lens.right[i] * Math.cos(angle) + lens.down[i] * Math.sin(angle),
    );
    const outward = axes[0].direction.map((_, side) =>
      axes.reduce((sum, { direction }, i) => sum + pulls[i] * direction[side], 0),
    );
    const step = farthestAlong(outward, powerOf(metric));
    axes.forEach(({ direction }, i) =>
      line.push(center[i] + radius * step.reduce((sum, x, side) => sum + x * direction[side], 0)),
    );
  }
  return [line];
}

/** The point of the unit Minkowski ball that reaches farthest in a direction. */
function farthestAlong(direction: number[], p: number): number[] {
  if (p === Infinity) return direction.map(Math.sign);
  const largest = direction.reduce((most, x) => Math.max(most, Math.abs(x)), Number.MIN_VALUE);
  const sizes = direction.map((x) =>
    Math.abs(x) === largest ? 1 : (Math.abs(x) / largest) ** (1 / (p - 1)),
  );
  const length = sizes.reduce((sum, size) => sum + size ** p, 0) ** (1 / p) || 1;
  return sizes.map((size, side) => (Math.sign(direction[side]) * size) / length);
}
