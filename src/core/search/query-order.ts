import { countingIds, MAX_KEY_BITS, MortonSorter, type PointList } from '../morton';
import { survey } from '../survey';

/** Copies queries into an order where each finds the last one's nodes still in the cache. */
export function orderQueries(queries: Float64Array, dimension: number): PointList {
  const { extent } = survey(queries, dimension, 'query');
  const count = queries.length / dimension;
  const given = { coordinates: queries, ids: countingIds(count) };
  if (count < 64 || dimension > MAX_KEY_BITS) return given;

  const ordered = { coordinates: new Float64Array(queries.length), ids: new Int32Array(count) };
  const bits = Math.min(MAX_KEY_BITS, 31 - Math.clz32(count));
  new MortonSorter(dimension, count).sort(given, count, ordered, 0, extent, 0, bits);
  return ordered;
}
