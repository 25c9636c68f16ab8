import { computed, signal } from '@preact/signals';
import type { Answer, Outcome } from '../../src/protocol/panel';
import { act, version } from './file';
import { search } from './options';
import { projection, shownProjection } from './picture';
import { lookUp, query } from './query';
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
export function revealResult(row: number, focus = false): void {
  act('reveal', { row, focus }, answers.last.value?.version);
}

export function lookUpResult(row: number): void {
  if (outdated.value) return;
  lookUp([{ row }]);
  revealResult(row);
}
