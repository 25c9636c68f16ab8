import { computed, signal } from '@preact/signals';
import type { Target } from '../../src/protocol/panel';
import { coordinateNames, summary } from './file';
import { question } from './resource';

export interface Suggestion {
  target: Target;
  title: string;
  detail: string;
}

const ROW_NUMBER = /^(?:#|row\s*)?(\d{1,10})$/i;
const ONLY_COORDINATES = /^(point)?[\d\s.,;+\-−°'"′″()[\]ensw]+$/i;

export const typed = signal('');
const text = computed(() => typed.value.trim());

export const matches = question('matches', () => (text.value ? { text: text.value } : undefined));

/** What the text may mean, likeliest first: a whole label, coordinates, a row, or part of a label. */
export const suggestions = computed((): Suggestion[] => {
  const labels = (whole: boolean): Suggestion[] =>
    (matches.current.value ?? [])
      .filter(({ exact }) => exact === whole)
      .map(({ row, label }) => ({ target: { row }, title: label, detail: `row ${row}` }));
  const row = Number(ROW_NUMBER.exec(text.value)?.[1]);
  const asRow =
    row >= 1 && row <= (summary.value?.rows ?? 0)
      ? [{ target: { row }, title: `Row ${row}`, detail: 'by number' }]
      : [];
  const couldBePlace = /\d/.test(text.value) && (!row || coordinateNames.value.length === 1);
  const asPlace = couldBePlace
    ? [{ target: { at: text.value }, title: text.value, detail: 'as coordinates' }]
    : [];
  const rest = [...asRow, ...labels(false)];
  return ONLY_COORDINATES.test(text.value)
    ? [...labels(true), ...asPlace, ...rest]
    : [...labels(true), ...rest, ...asPlace];
});
