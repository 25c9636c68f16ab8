import { InputError } from '../errors';
import { powerOf } from '../metric';
import type { Space } from '../space';

export const DEFAULT_AVD_EPS = 0.1;
/** Cells per point grow as 1/ε^(d−1) and each division makes 2^d of them. */
const MOST_AVD_DIMENSIONS = 4;
export const MEGABYTE = 2 ** 20;
const DEFAULT_MEGABYTES = 256;
/** The most that an entry's offset can address. */
const MOST_MEGABYTES = 512;
const MOST_REPRESENTATIVES = 1024;

export interface AvdOptions {
  /** Every answer is at most 1 + eps times as far as the nearest point. Above 0; 0.1 by default. */
  eps?: number;
  /** t: the most points that a cell stores. By default 4 up to 2-D, 16 in 3-D and 64 in 4-D. */
  representatives?: number;
  /** The memory budget for the cells, 256 MB by default. A diagram past it is refused. */
  maxMegabytes?: number;
}

/** Why no diagram can be built in a space, or undefined where one can. */
export function whyNoAvd({ metric, dimension }: Omit<Space, 'width'>): string | undefined {
  if (powerOf(metric) !== 2) {
    return `An AVD cannot measure ${metric} distance, only euclidean, standardized, great-circle and cosine.`;
  }
  return dimension > MOST_AVD_DIMENSIONS
    ? `An AVD takes up to ${MOST_AVD_DIMENSIONS} dimensions, not ${dimension}: its memory grows exponentially with them.`
    : undefined;
}

export function resolveAvdOptions(options: AvdOptions, dimension: number): Required<AvdOptions> {
  const { eps = DEFAULT_AVD_EPS, maxMegabytes = DEFAULT_MEGABYTES } = options;
  const { representatives = 4 ** Math.max(1, dimension - 1) } = options;
  const refusal = whyNoAvd({ metric: 'euclidean', dimension });
  if (refusal) throw new InputError(refusal);
  if (!(Number.isFinite(eps) && eps > 0)) {
    throw new InputError(`An AVD needs an eps above 0, not ${eps}. The tree gives exact answers.`);
  }
  const t = representatives;
  if (!(Number.isInteger(t) && t >= 1 && t <= MOST_REPRESENTATIVES)) {
    throw new InputError(
      `representatives must be a whole number from 1 to ${MOST_REPRESENTATIVES}, not ${t}.`,
    );
  }
  if (!(maxMegabytes > 0 && maxMegabytes <= MOST_MEGABYTES)) {
    throw new InputError(
      `maxMegabytes must be above 0 and at most ${MOST_MEGABYTES}, not ${maxMegabytes}.`,
    );
  }
  return { eps, representatives, maxMegabytes };
}

/** The settings would make a diagram larger than its memory budget. */
export class OverBudget extends InputError {
  readonly budget: string;

  constructor({ eps, representatives, maxMegabytes }: Required<AvdOptions>) {
    super(
      `An AVD of these points with ε = ${eps} and t = ${representatives} would outgrow its ` +
        `budget of ${maxMegabytes} MB. Raise ε or the number of representatives, or use the tree.`,
    );
    this.budget = `${maxMegabytes} MB`;
  }
}
