import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import type { Monitor } from '../../core/monitor';
import { leadingSubspace, sampleOf } from '../../core/subspace';
import type { TreeData } from '../../core/tree-data';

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
  const { mean, centered: sample } = sampleOf(tree);
  const subspace =
    sample.columns <= 4 * SUBSPACE
      ? Matrix.eye(sample.columns)
      : leadingSubspace(sample, SUBSPACE, ROUNDS, monitor);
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

/** A direction's sign is arbitrary. Fixing it keeps a small edit from mirroring the picture. */
function withSteadySign(direction: number[]): number[] {
  const largest = direction.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
  return largest < 0 ? direction.map((x) => -x) : direction;
}
