/**
 * A leaf's sieve tells which of its points lie in a window, 32 at a time and without reading them.
 * Each axis of the leaf's bounding box is cut into equal bands. For each 32 points and each axis
 * there are `LEVELS` words, of which word j has a bit set for each point in band j or above.
 */
export const LEVELS = 16;
export const POINTS_IN_WORD = 32;
/** The top word stays empty, so that any range of bands is the difference of two words. */
const BANDS = LEVELS - 1.001;

/** With fewer axes, a point is measured as quickly as it is sifted. With more, no window is tight. */
export const FEWEST_SIEVED_AXES = 4;
export const MOST_SIEVED_AXES = 16;
/** Smaller leaves would have sieves larger than half their coordinates. */
const FEWEST_SIEVED_POINTS = 24;

export function wordsFor(points: number): number {
  return (points + POINTS_IN_WORD - 1) >> 5;
}

/** How many words a leaf's sieve takes, which is 0 where it has none. */
export function sieveLength(points: number, dimension: number): number {
  const sieved =
    points >= FEWEST_SIEVED_POINTS &&
    dimension >= FEWEST_SIEVED_AXES &&
    dimension <= MOST_SIEVED_AXES;
  return sieved ? wordsFor(points) * dimension * LEVELS : 0;
}

/** A coordinate's band is the whole part of its distance from `min` times this. */
export function bandScale(min: number, max: number): number {
  return max > min ? BANDS / (max - min) : 0;
}
