/** Sketches are stored and compared this many axes at a time. */
export const BLOCK = 8;
export const MOST_SKETCHED_AXES = 64;

/**
 * Points of many dimensions, projected onto their first few principal axes. A projection is never
 * longer than the original, so a point that is too far in the sketch need not be read.
 */
export interface Sketch {
  /** A multiple of `BLOCK`. */
  axes: number;
  mean: Float64Array;
  /** For each block of axes and each coordinate, the weight of that coordinate in those axes. */
  weights: Float64Array;
  /** For each block of axes and each position, that point's values. */
  values: Float64Array;
}

/** Writes the sketch of the point at `from`, with its blocks `stride` apart from `to` on. */
export function project(
  { axes, mean, weights }: Sketch,
  source: Float64Array,
  from: number,
  target: Float64Array,
  to: number,
  stride: number,
): void {
  const dimension = mean.length | 0;
  for (let done = 0, at = 0, first = to; done < axes; done += BLOCK, first += stride) {
    // prettier-ignore
    let s0 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0, s7 = 0;
    for (let axis = 0; axis < dimension; axis++, at = (at + BLOCK) | 0) {
      const x = source[(from + axis) | 0] - mean[axis];
      s0 += x * weights[at];
      s1 += x * weights[at | 1];
      s2 += x * weights[at | 2];
      s3 += x * weights[at | 3];
      s4 += x * weights[at | 4];
      s5 += x * weights[at | 5];
      s6 += x * weights[at | 6];
      s7 += x * weights[at | 7];
    }
    // prettier-ignore
    {
      target[first] = s0; target[first + 1] = s1; target[first + 2] = s2; target[first + 3] = s3;
      target[first + 4] = s4; target[first + 5] = s5; target[first + 6] = s6; target[first + 7] = s7;
    }
  }
}
