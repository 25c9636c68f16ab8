import type { Box } from '../../core/box';

type Vector = number[];

const TURN = 2 * Math.PI;
const LONGEST_STEP = TURN / 120;

/** The curves along which a box's walls cut the unit sphere, joined end to end where they meet. */
export function sphereOutline(box: Box): Vector[][] {
  const arcs: Vector[][] = [];
  for (let axis = 0; axis < 3; axis++) {
    for (const wall of new Set([box.lo[axis], box.hi[axis]])) {
      if (Math.abs(wall) < 1) arcs.push(...arcsOnWall(box, axis, wall));
    }
  }
  return joinArcs(arcs);
}

/** A wall's plane cuts the sphere in a circle. These are its parts between the other walls. */
function arcsOnWall({ lo, hi }: Box, axis: number, wall: number): Vector[][] {
  const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
  const radius = Math.sqrt(1 - wall * wall);
  const at = (angle: number): Vector => {
    const point = [wall, wall, wall];
    point[u] = radius * Math.cos(angle);
    point[v] = radius * Math.sin(angle);
    return point;
  };
  const crossings = [
    ...[lo[u], hi[u]].map((x) => Math.acos(x / radius)).flatMap((angle) => [angle, -angle]),
    ...[lo[v], hi[v]].map((y) => Math.asin(y / radius)).flatMap((a) => [a, Math.PI - a]),
  ];
  const angles = crossings
    .filter((angle) => !Number.isNaN(angle))
    .map((angle) => (angle + TURN) % TURN)
    .sort((a, b) => a - b);
  if (angles.length === 0) angles.push(0);

  return angles.flatMap((start, i) => {
    const sweep = (angles[i + 1] ?? angles[0] + TURN) - start;
    const middle = at(start + sweep / 2);
    if (sweep === 0 || [u, v].some((side) => middle[side] < lo[side] || middle[side] > hi[side])) {
      return [];
    }
    const steps = Math.max(6, Math.ceil(sweep / LONGEST_STEP));
    return [Array.from({ length: steps + 1 }, (_, step) => at(start + (sweep * step) / steps))];
  });
}

function joinArcs(arcs: Vector[][]): Vector[][] {
  const curves: Vector[][] = [];
  for (let curve = arcs.pop(); curve; curve = arcs.pop()) {
    for (let i = 0; i < arcs.length; i++) {
      const end = curve[curve.length - 1];
      const arc = meet(end, arcs[i][0]) ? arcs[i] : arcs[i].toReversed();
      if (!meet(end, arc[0])) continue;
      curve.push(...arc.slice(1));
      arcs.splice(i, 1);
      i = -1;
    }
    curves.push(curve);
  }
  return curves;
}

function meet(a: Vector, b: Vector): boolean {
  return a.every((x, axis) => Math.abs(x - b[axis]) < 1e-11);
}
