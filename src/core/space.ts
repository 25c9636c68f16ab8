import { InputError } from './errors';
import type { Gauge } from './gauge';
import type { Metric } from './metric';
import { norm } from './search/norm';

/** How a row's values become a point that the tree can measure with a Minkowski distance. */
export interface Space {
  metric: Metric;
  /** The number of values in a row. */
  width: number;
  /** The number of coordinates in a point. */
  dimension: number;
  /** For `standardized`: each column's mean and population standard deviation. */
  means?: Float64Array;
  deviations?: Float64Array;
}

const RADIANS = Math.PI / 180;

/** Rows whose first value is NaN play no part. */
export function fitSpace(values: Float64Array, width: number, metric: Metric): Space {
  if (metric === 'great-circle') {
    if (width === 2) return { metric, width, dimension: 3 };
    throw new InputError(`great-circle needs two columns, latitude and longitude, not ${width}.`);
  }
  const space = { metric, width, dimension: width };
  return metric === 'standardized' ? { ...space, ...momentsOf(values, width) } : space;
}

/** Welford's method, on values scaled so that their squares neither overflow nor vanish. */
export function momentsOf(
  values: Float64Array,
  width: number,
): Required<Pick<Space, 'means' | 'deviations'>> {
  const scales = new Float64Array(width).fill(Number.MIN_VALUE);
  const means = new Float64Array(width);
  const squares = new Float64Array(width);
  for (let at = 0; at < values.length; at += width) {
    if (Number.isNaN(values[at])) continue;
    for (let i = 0; i < width; i++) scales[i] = Math.max(scales[i], Math.abs(values[at + i]));
  }
  scales.forEach((largest, i) => (scales[i] = 2 ** Math.min(1023, Math.floor(Math.log2(largest)))));
  let count = 0;
  for (let at = 0; at < values.length; at += width) {
    if (Number.isNaN(values[at])) continue;
    count++;
    for (let i = 0; i < width; i++) {
      const x = values[at + i] / scales[i];
      const step = x - means[i];
      means[i] += step / count;
      squares[i] += step * (x - means[i]);
    }
  }
  return {
    means: means.map((mean, i) => mean * scales[i]),
    deviations: squares.map((sum, i) => Math.sqrt(sum / Math.max(1, count)) * scales[i]),
  };
}

export function gaugeOf(metric: Metric): Gauge {
  return metric === 'great-circle' || metric === 'cosine' ? metric : 'length';
}

/** What distances are measured in. It is empty where they are in the file's own units, or none. */
export function unitOf(metric: Metric): string {
  return metric === 'great-circle' ? 'km' : metric === 'standardized' ? 'σ' : '';
}

/** The point for one row's values. */
export function embed(space: Space, values: ArrayLike<number>): Float64Array {
  if (values.length !== space.width) {
    throw new InputError(`Expected ${space.width} values, but got ${values.length}.`);
  }
  const point = new Float64Array(space.dimension);
  embedInto(space, Float64Array.from(values), 0, point, 0);
  return point;
}

let sizes = new Float64Array(0);

/** `points` may be `values` itself when a point is no wider than a row and `to` ≤ `from`. */
export function embedInto(
  { metric, width, means, deviations }: Space,
  values: Float64Array,
  from: number,
  points: Float64Array,
  to: number,
): void {
  if (metric === 'great-circle') {
    embedPlace(values, from, points, to);
  } else if (metric === 'cosine') {
    if (sizes.length !== width) sizes = new Float64Array(width);
    for (let i = 0; i < width; i++) sizes[i] = Math.abs(values[from + i]);
    const length = norm(sizes, 2);
    if (length === 0) throw new InputError('A zero vector has no direction to compare by cosine.');
    for (let i = 0; i < width; i++) points[to + i] = values[from + i] / length;
  } else if (means && deviations) {
    for (let i = 0; i < width; i++) {
      points[to + i] = deviations[i] > 0 ? (values[from + i] - means[i]) / deviations[i] : 0;
    }
  } else {
    for (let i = 0; i < width; i++) points[to + i] = values[from + i];
  }
}

function embedPlace(values: Float64Array, from: number, points: Float64Array, to: number): void {
  const latitude = values[from];
  if (Math.abs(latitude) > 90) {
    throw new InputError(`A latitude is between -90 and 90, not ${latitude}. Give it first.`);
  }
  // One place must be one point: 180° is -180°, and a pole has no longitude.
  const longitude = wrapLongitude(values[from + 1]) * RADIANS;
  const ring = Math.abs(latitude) === 90 ? 0 : Math.cos(latitude * RADIANS);
  points[to] = ring * Math.cos(longitude);
  points[to + 1] = ring * Math.sin(longitude);
  points[to + 2] = Math.sin(latitude * RADIANS);
}

/** The same meridian, from -180 up to but not including 180. */
export function wrapLongitude(degrees: number): number {
  return degrees >= -180 && degrees < 180
    ? degrees
    : degrees - 360 * Math.floor(degrees / 360 + 0.5);
}

/** Writes the values that give a point, as far as it keeps them: cosine keeps only a direction. */
export function restoreInto(
  { metric, width, means, deviations }: Space,
  points: ArrayLike<number>,
  from: number,
  values: Float64Array,
): void {
  if (metric === 'great-circle') {
    const [x, y, z] = [points[from], points[from + 1], points[from + 2]];
    values[0] = Math.atan2(z, Math.sqrt(x * x + y * y)) / RADIANS;
    values[1] = Math.atan2(y, x) / RADIANS;
    return;
  }
  for (let i = 0; i < width; i++) {
    values[i] =
      means && deviations ? points[from + i] * deviations[i] + means[i] : points[from + i];
  }
}
