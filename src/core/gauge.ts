/** How a length in the indexed space becomes the distance that is reported. */
export type Gauge = 'length' | 'great-circle' | 'cosine';

export const EARTH_RADIUS_KM = 6371.0088;

/**
 * Unit vectors carry rounding errors near 1e-16. Rounding them away lets true ties fall to the
 * earlier row: great-circle distances go to the micrometer, and cosine distances to 13 decimals.
 * Small cosine distances keep their digits, down to a tolerance below which vectors are parallel.
 */
const PARALLEL_BELOW = 1e-24;

export function distanceOf(gauge: Gauge, length: number): number {
  if (gauge === 'length') return length;
  if (gauge === 'great-circle') {
    return Math.round(2e9 * EARTH_RADIUS_KM * arcsine(length / 2)) / 1e9;
  }
  const distance = (length * length) / 2;
  if (distance >= 1e-4) return Math.round(distance * 1e13) / 1e13;
  return distance < PARALLEL_BELOW ? 0 : distance;
}

/** The inverse of `distanceOf`, but for its rounding. */
export function lengthOf(gauge: Gauge, distance: number): number {
  if (gauge === 'length') return distance;
  if (gauge === 'cosine') return Math.sqrt(2 * distance);
  const halfAngle = distance / (2 * EARTH_RADIUS_KM);
  return halfAngle > Math.PI / 2 ? Infinity : 2 * sine(halfAngle);
}

/** Most neighbors are this close, where a short series is as exact as the library and far faster. */
const SMALL_ANGLE = 0.01;

function arcsine(x: number): number {
  if (x >= SMALL_ANGLE) return Math.asin(Math.min(1, x));
  const square = x * x;
  return x + x * square * (1 / 6 + square * (3 / 40 + square * (15 / 336)));
}

function sine(x: number): number {
  if (x >= SMALL_ANGLE) return Math.sin(x);
  const square = x * x;
  return x - x * square * (1 / 6 - square * (1 / 120 - square * (1 / 5040)));
}

/** Lengths closer than this may be reported as one distance. */
export function blurOf(gauge: Gauge): number {
  return gauge === 'length' ? 0 : 1e-11;
}
