import { InputError } from '../errors';
import type { SearchStep } from './priority';
import { checkUnlocked } from './scratch';

export const DEFAULT_K = 10;
export const TRAVERSALS = ['depth-first', 'priority', 'scan'] as const;

export type Traversal = (typeof TRAVERSALS)[number];

export interface QueryOptions {
  /** How many neighbors to find. */
  k?: number;
  /** Each distance is at most 1 + eps times the true one of its rank. 0, the default, is exact. */
  eps?: number;
  /** The Minkowski power, from 1 to Infinity. The default is 2. */
  p?: number;
  /** The greatest distance, inclusive. */
  radius?: number;
  /** An id to leave out. Points equal to that one are still found. */
  exclude?: number;
  /** Only ids whose entry is not 0 are found. */
  mask?: Uint8Array;
  /** `scan` is brute force. The default is `depth-first`, or `priority` with `onStep`. */
  traversal?: Traversal;
  /** Hears of each leaf that a priority search visits. It may not search meanwhile. */
  onStep?: (step: SearchStep) => void;
}

/** Options once checked, with their defaults. */
export class Query {
  k = DEFAULT_K;
  eps = 0;
  p = 2;
  radius = Infinity;
  exclude = -1;
  mask: Uint8Array | undefined = undefined;
  traversal: Traversal = 'depth-first';
  onStep: QueryOptions['onStep'] = undefined;

  set(options: QueryOptions, defaultP: number): this {
    checkUnlocked();
    const { k = DEFAULT_K, eps = 0, p = defaultP, radius = Infinity, exclude = -1 } = options;
    const { onStep, traversal = onStep ? 'priority' : 'depth-first' } = options;
    if (!(k >= 1 && Math.floor(k) === k)) refuse('k', 'a whole number from 1', k);
    if (!(eps >= 0 && eps < Infinity)) refuse('eps', '0 or more', eps);
    if (!(p >= 1)) refuse('p', '1 or more', p);
    if (!(radius >= 0)) refuse('The radius', '0 or more', radius);
    if (!Number.isInteger(exclude)) refuse('exclude', 'an id', exclude);
    if (traversal !== 'depth-first' && !TRAVERSALS.includes(traversal)) {
      refuse('The traversal', TRAVERSALS.join(', '), traversal);
    }
    // Small integers keep these fields out of floating point.
    this.k = Math.min(k, 2 ** 30 - 1) | 0;
    this.exclude = exclude < 2 ** 30 ? exclude | 0 : -1;
    this.eps = eps;
    this.p = p;
    this.radius = radius;
    this.mask = options.mask;
    this.traversal = traversal;
    this.onStep = onStep;
    return this;
  }
}

function refuse(name: string, expected: string, value: unknown): never {
  throw new InputError(`${name} must be ${expected}, not ${String(value)}.`);
}
