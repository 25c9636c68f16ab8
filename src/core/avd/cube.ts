import type { Box } from '../box';

/** A cube of the quadtree. Its walls lie on a power-of-two grid, so halving never rounds. */
export interface Cube {
  lo: number[];
  side: number;
  depth: number;
}

export function cubeOfRoot({ lo, hi }: Box): Cube {
  return { lo, side: hi[0] - lo[0], depth: 0 };
}

/** Bit i of `corner` chooses the high half of axis i. */
export function subcube({ lo, side, depth }: Cube, corner: number): Cube {
  const half = side / 2;
  const low = lo.slice();
  for (let axis = 0; axis < low.length; axis++) low[axis] += ((corner >> axis) & 1) * half;
  return { lo: low, side: half, depth: depth + 1 };
}

export function boxOfCube({ lo, side }: Cube): Box {
  return { lo: lo.slice(), hi: lo.map((wall) => wall + side) };
}
