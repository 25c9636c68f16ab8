import { InputError } from './errors';

export const NAMED_METRICS = [
  'great-circle',
  'euclidean',
  'manhattan',
  'chebyshev',
  'standardized',
  'cosine',
] as const;

export type Metric = (typeof NAMED_METRICS)[number] | `minkowski:${number}`;

export function parseMetric(text: string): Metric {
  const name = text.trim().toLowerCase();
  const named = NAMED_METRICS.find((metric) => metric === name);
  if (named) return named;
  const power = /^minkowski:(.*)$/.exec(name)?.[1];
  if (power === undefined) {
    throw new InputError(
      `Unknown metric "${text}". Use ${NAMED_METRICS.join(', ')} or minkowski:P.`,
    );
  }
  const p = /^inf(inity)?$/.test(power) ? Infinity : Number(power);
  if (!(p >= 1)) throw new InputError(`The P in minkowski:P must be 1 or more, not "${power}".`);
  return `minkowski:${p}`;
}

/** The Minkowski power that the tree is searched with. */
export function powerOf(metric: Metric): number {
  if (metric === 'manhattan') return 1;
  if (metric === 'chebyshev') return Infinity;
  return metric.startsWith('minkowski:') ? Number(metric.slice('minkowski:'.length)) : 2;
}
