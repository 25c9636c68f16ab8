import { type Box, cloneBox, longestAxis, midpoint } from '../box';
import { enclose } from './enclose';
import type { PointBuffer } from './point-buffer';
import { RescannedSurvivors, SortedSurvivors, type Survivors } from './survivors';

/** Sorting costs about as much as this many rescans of every coordinate. */
const RESCANS_BEFORE_SORTING = 32;

export interface Centroid {
  /** A midpoint box with over a third of the points, and at most two thirds unless they coincide. */
  box: Box;
  /** The last box on the way there that held the hole, when `box` does not. */
  parting?: Box;
}

/** Halves a cell's box into the fuller half until few enough of its points remain. */
export function findCentroid(
  points: PointBuffer,
  start: number,
  end: number,
  outer: Box,
  hole: Box | undefined,
): Centroid {
  const box = cloneBox(outer);
  const total = end - start;
  const rescanned = new RescannedSurvivors(points, start, end);
  let survivors: Survivors = rescanned;
  let parting: Box | undefined;

  while (3 * survivors.count > 2 * total && !survivors.coincide()) {
    const budget = RESCANS_BEFORE_SORTING * points.dimension * total;
    if (survivors === rescanned && rescanned.work > budget) {
      survivors = new SortedSurvivors(points, rescanned.start, rescanned.end);
    }
    const enclosedHole = parting ? undefined : hole;
    enclose(box, enclosedHole, (axis) => survivors.range(axis));

    const axis = longestAxis(box);
    const cut = midpoint(box.lo[axis], box.hi[axis]);
    const keepLow = survivors.keepFuller(axis, cut);
    if (enclosedHole && keepLow !== enclosedHole.lo[axis] < cut) parting = cloneBox(box);
    (keepLow ? box.hi : box.lo)[axis] = cut;
  }
  return { box, parting };
}
