import type { Box } from '../box';
import { InputError } from '../errors';
import { type AvdData, COUNT_MASK, DEPTH_SHIFT } from './avd-data';
import { boxOfCube, type Cube, cubeOfRoot, subcube } from './cube';
import { Locator } from './locator';

export interface AvdCell extends Box {
  /** Ids, the one nearest to the center first. There are none where the tree answers. */
  representatives: number[];
  /** The square stands for several cells, and has the representatives of one at its center. */
  merged: boolean;
}

/**
 * At most `cap` squares that tile the part of `viewport` inside the root, in the coordinates of the
 * indexed points. Where the cells are too many, the smallest are merged, so that no gap is left.
 */
export function avdCellsInView(data: AvdData, viewport: Box, cap: number): AvdCell[] {
  const { tree, nodes } = data;
  if (tree.dimension !== 2) {
    throw new InputError(
      data.gauge === 'great-circle'
        ? 'The cells of places are cubes around the globe. Choose the euclidean metric to draw them.'
        : `Cells can be drawn in 2 dimensions, not ${tree.dimension}.`,
    );
  }
  if (!(cap >= 1)) throw new InputError(`The cap must be 1 or more, not ${cap}.`);
  const locator = new Locator(data);
  const isInView = ({ lo, side }: Cube): boolean =>
    lo.every((wall, axis) => wall <= viewport.hi[axis] && wall + side > viewport.lo[axis]);
  const leafAt = ({ lo, side }: Cube, share: number): number =>
    locator.leafOf(Float64Array.from(lo, (wall) => wall + side * share));

  const cells: AvdCell[] = [];
  // Breadth first, so that the largest squares are divided first.
  const queue = [cubeOfRoot(tree.root)].filter(isInView);
  let squares = queue.length;
  for (const cube of queue) {
    let leaf = leafAt(cube, 0);
    const merged = nodes[leaf] >> DEPTH_SHIFT > cube.depth;
    if (merged) {
      const parts = [0, 1, 2, 3].map((corner) => subcube(cube, corner)).filter(isInView);
      if (squares + parts.length - 1 <= cap) {
        squares += parts.length - 1;
        queue.push(...parts);
        continue;
      }
      leaf = leafAt(cube, 0.5);
    }
    const positions = nodes.subarray(leaf + 1, leaf + 1 + (nodes[leaf] & COUNT_MASK));
    const representatives = Array.from(positions, (position) => tree.ids[position]);
    cells.push({ ...boxOfCube(cube), representatives, merged });
  }
  return cells;
}
