const GOLDEN_SECTION = (Math.sqrt(5) - 1) / 2;

/**
 * Part of an order of the positions below `size` in which every beginning is an even sample. The
 * tree keeps near points together, so such a sample covers space evenly too.
 */
export function spreadPositions(size: number, from: number, count: number): Int32Array {
  let step = Math.ceil(size * GOLDEN_SECTION);
  while (size > 1 && greatestCommonDivisor(step, size) !== 1) step++;
  const positions = new Int32Array(Math.max(0, Math.min(count, size - from)));
  for (let i = 0, position = (from * step) % size; i < positions.length; i++) {
    positions[i] = position;
    position += step;
    while (position >= size) position -= size;
  }
  return positions;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
