import type { Gauge } from '../gauge';
import type { Cube } from './cube';

/** A larger ε saves nothing more, and its square could overflow. */
const LARGEST_USEFUL_EPS = 1e6;
/** Leaves room for the rounding of the cover test. */
const SAFETY = 1 - 1e-6;
const SPHERE_THICKNESS = 1e-9;

/**
 * The ε for lengths in the indexed space that keeps the promise of `eps` in the reported unit,
 * wherever the nearest point is no farther than `reach`.
 */
export function lengthEps(gauge: Gauge, eps: number, reach: number): number {
  const safe = Math.min(eps, LARGEST_USEFUL_EPS) * SAFETY;
  if (gauge === 'length') return safe;
  if (gauge === 'cosine') return Math.sqrt(1 + safe) - 1;
  // Arcs outgrow chords toward the antipode, so the farthest case is the strictest.
  const halfAngle = Math.min(Math.asin(Math.min(1, reach / 2)), Math.PI / (2 * (1 + safe)));
  return Math.sin((1 + safe) * halfAngle) / Math.sin(halfAngle) - 1;
}

/** Places and directions are unit vectors, so no query falls in a cube that misses their sphere. */
export function canHoldQueries(gauge: Gauge, { lo, side }: Cube): boolean {
  if (gauge === 'length') return true;
  let nearest = 0;
  let farthest = 0;
  for (const wall of lo) {
    nearest += Math.max(0, wall, -(wall + side)) ** 2;
    farthest += Math.max(-wall, wall + side) ** 2;
  }
  return nearest <= 1 + SPHERE_THICKNESS && farthest >= 1 - SPHERE_THICKNESS;
}
