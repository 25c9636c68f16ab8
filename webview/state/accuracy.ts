import { computed, signal } from '@preact/signals';
import type { Answer, Input } from '../../src/protocol/panel';
import { answers, leadAnswer } from './answers';
import { question } from './resource';

/** The answer that "Verify" was pressed for. */
const doubted = signal<Answer | undefined>(undefined);

const claim = computed((): Omit<Input<'accuracy'>, 'bruteForce'> | undefined => {
  const search = answers.last.value?.input.search;
  if (!leadAnswer.value || !search) return undefined;
  const { target, neighbors, total } = leadAnswer.value;
  const rows = neighbors.map(({ row }) => row);
  const distances = neighbors.map(({ distance }) => distance);
  return { target, search, claim: { rows, distances, total } };
});

/** An approximate answer, held to the tree's exact one. */
export const realError = question('accuracy', () =>
  claim.value?.search.eps ? { ...claim.value, bruteForce: false } : undefined,
);

export const verdict = question('accuracy', () =>
  claim.value && doubted.value === leadAnswer.value
    ? { ...claim.value, bruteForce: true }
    : undefined,
);

export function verify(): void {
  if (doubted.value === leadAnswer.value) verdict.retry();
  doubted.value = leadAnswer.value;
}
