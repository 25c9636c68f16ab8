/**
 * The Minkowski length of non-negative components. It rescales where powers would overflow or
 * vanish, so it is right at every magnitude.
 */
export function norm(components: Float64Array, p: number): number {
  let sum = 0;
  if (p === 1) {
    for (let axis = 0; axis < components.length; axis++) sum += components[axis];
    return sum;
  }
  let largest = 0;
  for (let axis = 0; axis < components.length; axis++) {
    if (components[axis] > largest) largest = components[axis];
  }
  if (p === Infinity || largest === 0 || largest === Infinity) return largest;
  const plain = scaledNorm(components, p, 1);
  if (plain > 0) return plain;
  // A power of two divides exactly, which keeps Euclidean ties as ties.
  return scaledNorm(components, p, p === 2 ? 2 ** (largest > 1 ? 600 : -700) : largest);
}

/** Returns 0 where the sum is too large or too small to trust. */
function scaledNorm(components: Float64Array, p: number, scale: number): number {
  let sum = 0;
  for (let axis = 0; axis < components.length; axis++) {
    const x = components[axis] / scale;
    sum += p === 2 ? x * x : x ** p;
  }
  if (sum < 1e-280 || sum === Infinity) return 0;
  return scale * (p === 2 ? Math.sqrt(sum) : sum ** (1 / p));
}
