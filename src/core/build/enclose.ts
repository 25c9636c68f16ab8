import { type Box, isExhausted, longestAxis, midpoint } from '../box';

export interface AxisRange {
  min: number;
  max: number;
}

/**
 * Narrows `box` to its smallest midpoint box around some points and the hole, and returns the
 * number of halvings that this jumped. The points must not all coincide unless there is a hole.
 *
 * Halvings go longest side first, so the first one to separate anything is the one on the axis
 * that separates at the greatest width. Axes too short to compete are never measured.
 */
export function enclose(
  box: Box,
  hole: Box | undefined,
  rangeOf: (axis: number) => AxisRange,
): number {
  const { lo, hi } = box;
  const dimension = lo.length;
  let stopAxis = -1;
  let stopWidth = 0;
  const precedesStop = (axis: number, width: number): boolean =>
    width > stopWidth || (width === stopWidth && axis < stopAxis);

  /** Halves one side for as long as that is trivial and comes before the stop. */
  const narrow = (axis: number, { min, max }: AxisRange, apply: boolean): number => {
    let low = lo[axis];
    let high = hi[axis];
    let halvings = 0;
    for (; precedesStop(axis, high - low) && !isExhausted(low, high); halvings++) {
      const middle = midpoint(low, high);
      if (max < middle && (!hole || hole.hi[axis] <= middle)) high = middle;
      else if (min >= middle && (!hole || hole.lo[axis] >= middle)) low = middle;
      else [stopAxis, stopWidth] = [axis, high - low];
      if (apply) [lo[axis], hi[axis]] = [low, high];
    }
    return halvings;
  };

  const measured: [number, AxisRange][] = [];
  const first = longestAxis(box);
  for (let turn = 0; turn < dimension; turn++) {
    const axis = (first + turn) % dimension;
    if (!precedesStop(axis, hi[axis] - lo[axis])) continue;
    const range = rangeOf(axis);
    measured.push([axis, range]);
    narrow(axis, range, false);
  }
  return measured.reduce((sum, [axis, range]) => sum + narrow(axis, range, true), 0);
}
