import { Matrix, QrDecomposition } from 'ml-matrix';
import type { Monitor } from './monitor';
import { spreadPositions } from './spread';
import type { TreeData } from './tree-data';

/** A sample holds about this many values, and at least `FEWEST_SAMPLED` points. */
const SAMPLED_VALUES = 400_000;
const FEWEST_SAMPLED = 300;

export interface Sample {
  mean: number[];
  /** A row for each point, less the mean, and scaled so that squares cannot overflow. */
  centered: Matrix;
}

/** An even sample of the points, of which there must be one or more. */
export function sampleOf({
  coordinates,
  dimension,
}: Pick<TreeData, 'coordinates' | 'dimension'>): Sample {
  const size = Math.max(FEWEST_SAMPLED, Math.floor(SAMPLED_VALUES / dimension));
  const centered = new Matrix(
    Array.from(spreadPositions(coordinates.length / dimension, 0, size), (position) =>
      coordinates.subarray(position * dimension, (position + 1) * dimension),
    ),
  );
  const mean = centered.mean('column');
  centered.subRowVector(mean);
  const largest = Math.max(centered.max(), -centered.min());
  if (largest > 0) centered.div(largest);
  return { mean, centered };
}

/**
 * Orthonormal columns along which a sample spreads most, roughly in that order. This is subspace
 * iteration: a full decomposition of an embedding's 1,536 columns would take a minute.
 */
export function leadingSubspace(
  sample: Matrix,
  columns: number,
  rounds: number,
  monitor: Monitor,
): Matrix {
  const transposed = sample.transpose();
  let subspace = Matrix.zeros(sample.columns, columns);
  // Any start that follows no pattern in the data will do, and a fixed one gives a fixed result.
  subspace.apply((row, column) =>
    subspace.set(row, column, Math.sin((row + 1) ** 2 * (column + 1))),
  );
  for (let round = 0; round < rounds; round++) {
    monitor('Finding principal components', round / rounds);
    subspace = new QrDecomposition(transposed.mmul(sample.mmul(subspace))).orthogonalMatrix;
  }
  return subspace;
}
