import quickselect from 'quickselect';
import type { Findings, Spread } from '../../core/findings';
import type { Links } from '../../core/linking';
import { momentsOf } from '../../core/space';
import { rootOf } from '../../core/union-find';
import type { Measures } from './measures';
import type { Question } from '../../core/questions';

/** For duplicates, this also turns the links into group numbers. */
export function conclude(question: Question, measures: Measures): Findings {
  const { values, width, nearestDistances, links } = measures;
  const { kind } = question;
  const rows = kind === 'join' ? nearestDistances.length / width : values.length;
  switch (kind) {
    case 'join':
      return { kind, rows, distances: spreadOf(nearestDistances, width) };
    case 'count':
      return {
        kind,
        rows,
        counts: spreadOf(values),
        alone: countOf(values, (count) => count === 0),
      };
    case 'duplicates': {
      const groups = numberGroups(links as Links, values);
      return { kind, rows, groups, grouped: countOf(values, (group) => group > 0) };
    }
    case 'outliers': {
      const scores = spreadOf(values);
      const threshold = scores.mean + question.sigma * scores.deviation;
      return {
        kind,
        rows,
        scores,
        threshold,
        outliers: countOf(values, (score) => isOutlier(score, threshold)),
      };
    }
  }
}

/** Rounding must not make outliers of scores that are equal on paper, as on a ring or a lattice. */
export function isOutlier(score: number, threshold: number): boolean {
  return score > threshold * (1 + 1e-12);
}

/** Numbers the groups from 1 in the order of their first rows, and returns how many there are. */
function numberGroups({ parents }: Links, groups: Float64Array): number {
  for (let id = 0; id < parents.length; id++) {
    if (parents[id] !== id) groups[rootOf(parents, id)] = 0;
  }
  let count = 0;
  for (let id = 0; id < parents.length; id++) {
    if (groups[id] === 0) groups[id] = ++count;
    else if (parents[id] !== id) groups[id] = groups[rootOf(parents, id)];
  }
  return count;
}

function spreadOf(all: Float64Array, stride = 1): Spread {
  const room = new Float64Array(all.length / stride);
  let count = 0;
  let max = 0;
  for (let i = 0; i < all.length; i += stride) {
    if (all[i] >= 0) max = Math.max(max, (room[count++] = all[i]));
  }
  const values = room.subarray(0, count);
  if (count === 0) return { count, mean: NaN, median: NaN, rms: NaN, max: NaN, deviation: NaN };
  const { means, deviations } = momentsOf(values, 1);
  const [mean, deviation] = [means[0], deviations[0]];
  const ranked = (rank: number): number => {
    quickselect(values as unknown as number[], rank);
    return values[rank];
  };
  const median = (ranked((count - 1) >> 1) + ranked(count >> 1)) / 2;
  return { count, mean, median, rms: Math.hypot(mean, deviation), max, deviation };
}

function countOf(values: Float64Array, holds: (value: number) => boolean): number {
  let count = 0;
  for (let i = 0; i < values.length; i++) if (holds(values[i])) count++;
  return count;
}
