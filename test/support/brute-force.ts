// The oracle for every search. It shares no code with the product.

export function minkowski(a, b, p = 2) {
  const gaps = Array.from(a, (x: number, axis) => Math.abs(x - b[axis]));
  const largest = gaps.reduce((most, gap) => Math.max(most, gap), 0);
  if (p === Infinity || largest === 0) return largest;
  if (p === 1) return gaps.reduce((sum, gap) => sum + gap, 0);
  const ordinary = Math.abs(Math.log10(largest)) * p < 250;
  const scale = ordinary ? 1 : p === 2 ? 2 ** Math.floor(Math.log2(largest)) : largest;
  const power = (x) => (p === 2 ? x * x : x ** p);
  const sum = gaps.reduce((total, gap) => total + power(gap / scale), 0);
  return scale * (p === 2 ? Math.sqrt(sum) : sum ** (1 / p));
}

export function haversine([lat1, lon1], [lat2, lon2]) {
  const radians = Math.PI / 180;
  const half = (degrees) => Math.sin((degrees * radians) / 2) ** 2;
  const h =
    half(lat2 - lat1) + Math.cos(lat1 * radians) * Math.cos(lat2 * radians) * half(lon2 - lon1);
  return 2 * 6371.0088 * Math.asin(Math.min(1, Math.sqrt(h)));
}

export function cosineDistance(a, b) {
  const dot = (u, v) => u.reduce((sum, x, axis) => sum + x * v[axis], 0);
  return 1 - dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

export function rowsOf(flat, dimension) {
  return Array.from({ length: flat.length / dimension }, (_, id) =>
    Array.from(flat.slice(id * dimension, (id + 1) * dimension)),
  );
}

/** `rows` is an array of points. `measure` replaces the Minkowski distance. */
export function bruteForce(rows, query, options: Record<string, unknown> = {}) {
  const { k = 10, p = 2, radius = Infinity, exclude, mask } = options;
  const { measure = (a, b) => minkowski(a, b, p) } = options;
  const found = rows
    .map((row, id) => ({ id, distance: measure(row, query) }))
    .filter(({ id, distance }) => id !== exclude && (!mask || mask[id]) && distance <= radius)
    .sort((a, b) => a.distance - b.distance || a.id - b.id)
    .slice(0, k);
  return { ids: found.map(({ id }) => id), distances: found.map(({ distance }) => distance) };
}
