import { InputError } from './errors';

/** Half-open on every axis: lo ≤ x < hi. */
export interface Box {
  lo: number[];
  hi: number[];
}

export function cloneBox({ lo, hi }: Box): Box {
  return { lo: lo.slice(), hi: hi.slice() };
}

export function copyBox(from: Box, to: Box): void {
  for (let axis = 0; axis < from.lo.length; axis++) {
    to.lo[axis] = from.lo[axis];
    to.hi[axis] = from.hi[axis];
  }
}

export function sameBox(a: Box, b: Box): boolean {
  return a.lo.every((lo, axis) => lo === b.lo[axis] && a.hi[axis] === b.hi[axis]);
}

export function contains({ lo, hi }: Box, coordinates: ArrayLike<number>, offset = 0): boolean {
  for (let axis = 0; axis < lo.length; axis++) {
    const x = coordinates[offset + axis];
    if (x < lo[axis] || x >= hi[axis]) return false;
  }
  return true;
}

export function midpoint(lo: number, hi: number): number {
  return lo + (hi - lo) / 2;
}

/** No float lies strictly inside the side, so the box's points agree on this axis. */
export function isExhausted(lo: number, hi: number): boolean {
  const middle = midpoint(lo, hi);
  return !(lo < middle && middle < hi);
}

/** The axis that the next cut crosses: the lowest of the longest unexhausted ones, or -1. */
export function longestAxis({ lo, hi }: Box): number {
  let longest = -1;
  let length = 0;
  for (let axis = 0; axis < lo.length; axis++) {
    if (hi[axis] - lo[axis] > length && !isExhausted(lo[axis], hi[axis])) {
      longest = axis;
      length = hi[axis] - lo[axis];
    }
  }
  return longest;
}

export function aspectRatio({ lo, hi }: Box): number {
  let longest = 0;
  let shortest = Infinity;
  for (let axis = 0; axis < lo.length; axis++) {
    if (isExhausted(lo[axis], hi[axis])) continue;
    const length = hi[axis] - lo[axis];
    if (length > longest) longest = length;
    if (length < shortest) shortest = length;
  }
  return longest === 0 ? 1 : longest / shortest;
}

/** A cube around the closed box `extent`, on a power-of-two grid so that halving never rounds. */
export function rootCube(extent: Box): Box {
  let needed = 0;
  extent.lo.forEach((lo, axis) => {
    const hi = extent.hi[axis];
    needed = Math.max(needed, hi - lo, 2 ** -50 * Math.max(-lo, hi));
  });
  let half = 1;
  while (needed > 0 && half / 2 >= needed) half /= 2;
  while (half < needed) half *= 2;

  // The extent itself was rounded, so the first cube can miss a point by a hair.
  for (; ; half *= 2) {
    const lo = extent.lo.map((min) => {
      const wall = Math.floor(min / half) * half;
      return wall > min ? wall - half : wall;
    });
    const cube = { lo, hi: lo.map((wall) => wall + 2 * half) };
    if (!cube.hi.every(Number.isFinite)) {
      throw new InputError('The coordinates are too large to index: keep them within ±1e307.');
    }
    if (contains(cube, extent.hi)) return cube;
  }
}
