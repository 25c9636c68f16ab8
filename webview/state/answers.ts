import { computed, signal } from '@preact/signals';
import type { Answer, Outcome } from '../../src/protocol/panel';
import { act, version } from './file';
import { search } from './options';
import { projection, shownProjection } from './picture';
import { lookUp, type Origin, query } from './query';
import { question } from './resource';

export const answers = question(
  'answers',
  () =>
    query.value && {
      targets: query.value.targets,
      search: search.value,
      projection: projection.value,
    },
);

export const outcomes = computed(() => answers.last.value?.output ?? []);

/** Whether what is shown was found in an earlier text, or with other columns. */
export const outdated = computed(
  () => answers.last.value !== undefined && answers.last.value.version !== version.value,
);

export function isAnswer(outcome: Outcome): outcome is Answer {
  return 'neighbors' in outcome;
}

/** The answers whose positions belong to the picture on screen. */
export const placedAnswers = computed(() =>
  answers.last.value?.input.projection === shownProjection.value
    ? outcomes.value.filter(isAnswer)
    : [],
);

/** Of several queries, the first is the one that is traced and verified. */
export const leadAnswer = computed(() => answers.ofThisVersion.value?.find(isAnswer));

/** The position of the result under the pointer or the focus. */
export const spotlight = signal<number[] | undefined>(undefined);

/** Shows a row of the results in the editor, unless the text has changed since they were found. */
export function revealResult(row: number): void {
  act('reveal', { row, focus: false }, answers.last.value?.version);
}

let toReveal: number | undefined;

/** Looks a row up and shows its line. The line waits, so that the editor does not delay the answer. */
export function goToRow(row: number, origin?: Origin): void {
  lookUp([{ row }], origin);
  toReveal = row;
}

answers.last.subscribe((last) => {
  const [target] = last?.input.targets ?? [];
  if (target && 'row' in target && target.row === toReveal) revealResult(target.row);
  toReveal = undefined;
});
