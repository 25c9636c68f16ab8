import type { Box } from './box';
import { InputError } from './errors';

const SMALLEST_MODERATE = 2 ** -450;
const LARGEST_MODERATE = 2 ** 490;

/** Differences between moderate numbers can be squared and summed without overflow or underflow. */
export function isModerate(x: number): boolean {
  const size = Math.abs(x);
  return size <= LARGEST_MODERATE && (size >= SMALLEST_MODERATE || size === 0);
}

export interface Survey {
  /** The closed bounding box; all zeros when there are no points. */
  extent: Box;
  moderate: boolean;
}

/** Small enough that the passes over a block's axes all run in the cache. */
const BLOCK_VALUES = 1 << 14;

/** Checks flat points and measures them. `noun` names one of them in errors. */
export function survey(points: Float64Array, dimension: number, noun: string): Survey {
  if (points.length % dimension !== 0) {
    throw new InputError(
      `Expected ${dimension} values for each ${noun}, but got ${points.length} in all.`,
    );
  }
  const lo = Array.from({ length: dimension }, (_, axis) => points[axis] ?? 0);
  const hi = lo.slice();
  const block = Math.ceil(BLOCK_VALUES / dimension) * dimension;
  let moderate = true;
  for (let from = 0; from < points.length; from += block) {
    const to = Math.min(points.length, from + block);
    for (let axis = 0; axis < dimension; axis++) {
      if (!widen(points, from + axis, to, dimension, lo, hi, axis)) moderate = false;
    }
  }
  const bad = moderate ? -1 : points.findIndex((x) => !Number.isFinite(x));
  if (bad >= 0) {
    throw new InputError(
      `Coordinates must be finite, but ${noun} ${Math.floor(bad / dimension)} has ${points[bad]}.`,
    );
  }
  return { extent: { lo, hi }, moderate };
}

function widen(
  points: Float64Array,
  from: number,
  to: number,
  stride: number,
  lo: number[],
  hi: number[],
  axis: number,
): boolean {
  let min = +lo[axis];
  let max = +hi[axis];
  let moderate = true;
  for (let at = from | 0, end = to | 0, step = stride | 0; at < end; at = (at + step) | 0) {
    const x = points[at];
    if (x < min) min = x;
    if (x > max) max = x;
    // NaN fails this too.
    if (!(Math.abs(x) >= SMALLEST_MODERATE) && x !== 0) moderate = false;
  }
  lo[axis] = min;
  hi[axis] = max;
  return moderate && isModerate(min) && isModerate(max);
}
