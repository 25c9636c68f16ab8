import type { Box } from '../../src/core/box';
import { wrapLongitude } from '../../src/core/space';
import type { Projection } from '../../src/protocol/panel';

/** Places that leave no wider gap are worldwide, and are shown with Greenwich in the middle. */
const NARROWEST_GAP = 40;

/** The box around flat positions. On a map it may reach past 180°, to be as narrow as it can. */
export function extentOf({ kind, axes }: Projection, lists: ArrayLike<number>[]): Box | undefined {
  const width = axes.length;
  const middle = kind === 'map' ? middleLongitude(lists) : undefined;
  const box: Box = { lo: [], hi: [] };
  for (let axis = 0; axis < width; axis++) {
    const wraps = axis === 0 && middle !== undefined;
    let [lo, hi] = [Infinity, -Infinity];
    for (const positions of lists) {
      for (let at = axis; at < positions.length; at += width) {
        const x = wraps ? middle + wrapLongitude(positions[at] - middle) : positions[at];
        if (x < lo) lo = x;
        if (x > hi) hi = x;
      }
    }
    box.lo.push(lo);
    box.hi.push(hi);
  }
  return box.lo[0] <= box.hi[0] ? box : undefined;
}

/** The meridian opposite the widest stretch of longitudes that holds no place. */
function middleLongitude(lists: ArrayLike<number>[]): number {
  const occupied = new Uint8Array(360);
  for (const positions of lists) {
    for (let at = 0; at < positions.length; at += 2) {
      occupied[Math.floor(wrapLongitude(positions[at]) + 180)] = 1;
    }
  }
  let [widest, middle] = [NARROWEST_GAP, 0];
  for (let degree = 0, gap = 0; degree < 720; degree++) {
    gap = occupied[degree % 360] ? 0 : gap + 1;
    if (gap > widest) [widest, middle] = [gap, wrapLongitude(degree + 1 - gap / 2)];
  }
  return middle;
}
