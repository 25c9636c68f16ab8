import type { Column, Table } from './types';

/** Values that programs write for "no data": runs of nines, and the ends of number types. */
export function isNoDataMarker(value: number): boolean {
  const size = Math.abs(value);
  if (size < 999) return false;
  if (size >= 1e20)
    return (
      size === 1e20 ||
      size === 1e30 ||
      size === 1e38 ||
      /^(3\.4\d*e\+38|1\.797\d*e\+308|9\.969\d*e\+36)$/.test(String(size))
    );
  const whole = Math.floor(size);
  if (whole % 1000 !== 999) return value === -32768 || value === -32767;
  return /^9{3,}(\.(9+|25))?$/.test(String(size));
}

/**
 * Leaves out the rows that hold a marker standing alone, far from the rest of its column, and
 * returns those markers. Among values like it, −9999 is only a number.
 */
export function dropNoData(values: Float64Array, dimension: number): Table['noData'] {
  const min = new Float64Array(dimension).fill(Infinity);
  const max = new Float64Array(dimension).fill(-Infinity);
  const suspects = Array.from(min, () => new Set<number>());
  for (let start = 0; start < values.length; start += dimension) {
    if (Number.isNaN(values[start])) continue;
    for (let position = 0; position < dimension; position++) {
      const value = values[start + position];
      if (value >= min[position] && value <= max[position]) continue;
      if (isNoDataMarker(value)) suspects[position].add(value);
      else {
        if (value < min[position]) min[position] = value;
        if (value > max[position]) max[position] = value;
      }
    }
  }
  const markers = suspects.flatMap((found, position) =>
    [...found]
      .filter((value) =>
        standsAlone(value, min[position], max[position], values.length / dimension),
      )
      .map((value) => ({ position, value })),
  );
  for (const { position, value } of markers) {
    for (let start = 0; start < values.length; start += dimension) {
      if (values[start + position] === value) values[start] = NaN;
    }
  }
  return markers;
}

/** The same judgment for any column, of which only the sample's range is known. */
export function marksNoData(value: number, { min, max }: Column): boolean {
  return value < 0 && isNoDataMarker(value) && standsAlone(value, min, max, 0);
}

function standsAlone(value: number, min: number, max: number, rows: number): boolean {
  if (min > max) return false;
  if (value < 0) return min >= 0 || min - value > Math.min(max - min, -value / 2);
  // People also type 999 to mean "far away", so a positive marker takes more to believe.
  return rows > 10 && value - max > 5 * (max - min);
}
