import { scaleLinear } from 'd3-scale';
import { wrapLongitude } from '../../src/core/space';
import type { Lens } from './lens';

export interface Tick {
  /** Pixels from the left for the horizontal axis, and from the top for the vertical one. */
  at: number;
  label: string;
}

const PIXELS_PER_CHARACTER = 6.5;

/** A cloud has no edge to put ticks on, and a single column has no vertical axis. */
export function ticksOf(lens: Lens, axis: 0 | 1): Tick[] {
  if (lens.projection.kind === 'cloud' || (lens.isLine && axis === 1)) return [];
  const pixels = axis === 0 ? lens.band() : [lens.size.height, 0];
  const length = Math.abs(pixels[1] - pixels[0]);
  const ends = pixels.map((pixel) => lens.toPosition([pixel, pixel])[axis]);
  const scale = scaleLinear(ends, pixels);
  const spaced = (gap: number): Tick[] => {
    const count = Math.max(2, length / gap);
    const step = Math.abs(ends[1] - ends[0]) / count;
    const sizes = ends.map(Math.abs);
    const plain = lens.wraps || (Math.max(...sizes) < 1e12 && step > 1e-9);
    const format = scale.tickFormat(count, plain ? 'f' : '~e');
    const values = lens.wraps && step > 12 ? wholeDegrees(ends, step) : scale.ticks(count);
    return values
      .filter((value) => !lens.wraps || axis === 0 || Math.abs(value) <= 90)
      .map((value) => ({
        at: scale(value),
        label: lens.wraps ? degrees(value, axis, format) : format(value),
      }));
  };
  const ticks = spaced(axis === 0 ? 80 : 55);
  const longest = Math.max(...ticks.map(({ label }) => label.length)) * PIXELS_PER_CHARACTER;
  return axis === 0 && longest > 45 ? spaced(longest * 1.9) : ticks;
}

/** Steps that divide 180, so that they line up across the antimeridian. */
function wholeDegrees([from, to]: number[], least: number): number[] {
  const step = [15, 30, 60].find((size) => size >= least) ?? 90;
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, i) => (first + i) * step);
}

function degrees(value: number, axis: 0 | 1, format: (value: number) => string): string {
  const angle = axis === 0 ? wrapLongitude(value) : value;
  const side = angle % 180 === 0 ? '' : ['WE', 'SN'][axis][angle > 0 ? 1 : 0];
  return `${format(Math.abs(angle))}°${side}`;
}
