import { InputError } from './errors';

/** What can be asked of every row at once. Distances are in the metric's unit. */
export type Question =
  | { kind: 'join'; k: number; maxDistance?: number }
  | { kind: 'count'; radius: number }
  | { kind: 'duplicates'; tolerance: number }
  | { kind: 'outliers'; k: number; sigma: number };

export const DEFAULTS = { joinK: 1, tolerance: 0, outlierK: 6, sigma: 1 };
export const MOST_NEIGHBORS_EACH = 100_000;

export function checkQuestion(question: Question): void {
  for (const [name, value] of Object.entries(question)) {
    if (name === 'kind' || (name === 'maxDistance' && value === undefined)) continue;
    const isK = name === 'k';
    const valid = isK
      ? Number.isInteger(value) && Number(value) >= 1 && Number(value) <= MOST_NEIGHBORS_EACH
      : typeof value === 'number' && value >= 0;
    if (valid) continue;
    const expected = isK ? `a whole number from 1 to ${MOST_NEIGHBORS_EACH}` : 'a number from 0';
    throw new InputError(`${name} must be ${expected}, not ${value}.`);
  }
}
