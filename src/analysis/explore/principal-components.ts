import { Matrix, QrDecomposition, SingularValueDecomposition } from 'ml-matrix';
import type { Monitor } from '../../core/monitor';
import type { TreeData } from '../../core/tree-data';
import { spreadPositions } from './spread';

/** The sample holds about this many values, and at least `FEWEST_SAMPLED` points. */
const SAMPLED_VALUES = 400_000;
const FEWEST_SAMPLED = 300;
const SUBSPACE = 12;
const ROUNDS = 6;

export interface PrincipalComponents {
  mean: number[];
  /** The first two, as unit vectors. */
  directions: number[][];
  /** The share of the variance along each. */
  shares: number[];
}

/** Fitted to an even sample of the points, of which there must be one or more. */
export function principalComponents(tree: TreeData, monitor: Monitor): PrincipalComponents {
  const { coordinates, dimension, ids } = tree;
  const size = Math.max(FEWEST_SAMPLED, Math.floor(SAMPLED_VALUES / dimension));
  const sample = new Matrix(
    Array.from(spreadPositions(ids.length, 0, size), (position) =>
      coordinates.subarray(position * dimension, (position + 1) * dimension),
    ),
  );
  const mean = sample.mean('column');
  sample.subRowVector(mean);
  const largest = Math.max(sample.max(), -sample.min());
  if (largest > 0) sample.div(largest);

  const subspace = leadingSubspace(sample, monitor);
  const inside = sample.mmul(subspace);
  const { rightSingularVectors, diagonal } = new SingularValueDecomposition(
    inside.transpose().mmul(inside),
  );
  const directions = subspace.mmul(rightSingularVectors);
  const variance = sample.norm('frobenius') ** 2;
  return {
    mean,
    directions: [0, 1].map((rank) => withSteadySign(directions.getColumn(rank))),
    shares: [0, 1].map((rank) => (variance > 0 ? diagonal[rank] / variance : 0)),
  };
}

/** Subspace iteration: a full decomposition of an embedding's 1,536 columns would take a minute. */
function leadingSubspace(sample: Matrix, monitor: Monitor): Matrix {
  if (sample.columns <= 4 * SUBSPACE) return Matrix.eye(sample.columns);
  const transposed = sample.transpose();
  let subspace = Matrix.zeros(sample.columns, SUBSPACE);
  // Any start that follows no pattern in the data will do, and a fixed one gives a fixed picture.
  subspace.apply((row, column) =>
    subspace.set(row, column, Math.sin((row + 1) ** 2 * (column + 1))),
  );
  for (let round = 0; round < ROUNDS; round++) {
    monitor('Finding principal components', round / ROUNDS);
    subspace = new QrDecomposition(transposed.mmul(sample.mmul(subspace))).orthogonalMatrix;
  }
  return subspace;
}

/** A direction's sign is arbitrary. Fixing it keeps a small edit from mirroring the picture. */
function withSteadySign(direction: number[]): number[] {
  const largest = direction.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
  return largest < 0 ? direction.map((x) => -x) : direction;
}
