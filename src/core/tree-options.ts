import { InputError } from './errors';
import { MOST_DIMENSIONS } from './search/scratch';
import { FEWEST_SIEVED_AXES } from './sieves';

export const STRATEGIES = ['as-needed', 'alternate', 'splits-only'] as const;
export const SPLIT_RULES = ['midpoint', 'fair'] as const;

export type Strategy = (typeof STRATEGIES)[number];
export type SplitRule = (typeof SPLIT_RULES)[number];

export interface TreeOptions {
  /** When to shrink. `splits-only` never does: it is a kd-tree, for comparison. */
  strategy?: Strategy;
  split?: SplitRule;
  /** The most points in a leaf, unless they all coincide. */
  bucketSize?: number;
}

export function resolveTreeOptions(
  options: TreeOptions,
  dimension: number,
  size: number,
): Required<TreeOptions> {
  const {
    strategy = 'as-needed',
    split = 'midpoint',
    bucketSize = bucketSizeFor(dimension, size),
  } = options;
  if (!Number.isInteger(dimension) || dimension < 1 || dimension > MOST_DIMENSIONS) {
    throw new InputError(
      `The dimension must be a whole number from 1 to ${MOST_DIMENSIONS}, not ${dimension}.`,
    );
  }
  if (!STRATEGIES.includes(strategy)) {
    throw new InputError(`Unknown strategy "${strategy}". Use ${STRATEGIES.join(', ')}.`);
  }
  if (!SPLIT_RULES.includes(split)) {
    throw new InputError(`Unknown split rule "${split}". Use ${SPLIT_RULES.join(' or ')}.`);
  }
  if (!Number.isInteger(bucketSize) || bucketSize < 1) {
    throw new InputError(`The bucket size must be a whole number from 1, not ${bucketSize}.`);
  }
  return { strategy, split, bucketSize };
}

/** Sieves and sketches make large leaves cheap. A small set keeps enough of them to be looked at. */
function bucketSizeFor(dimension: number, size: number): number {
  return dimension < FEWEST_SIEVED_AXES || size < 10_000 ? 48 : 256;
}

/** How many splits may pass on a path before a centroid shrink is due. */
export function patienceOf(strategy: Strategy, dimension: number): number {
  return { 'as-needed': 4 * dimension, alternate: 1, 'splits-only': Infinity }[strategy];
}

/** The height that the strategy guarantees, or null where it guarantees none. */
export function heightBound(strategy: Strategy, dimension: number, size: number): number | null {
  if (strategy === 'splits-only') return null;
  const rounds = Math.ceil(Math.log(Math.max(size, 1)) / Math.log(1.5));
  return (patienceOf(strategy, dimension) + 3) * rounds;
}
