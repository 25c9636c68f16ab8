import { batch, computed } from '@preact/signals';
import type { Target } from '../../src/protocol/panel';
import { saved } from './saved';

const MOST_REMEMBERED = 100;

/** Where a query came from. The plot does not move away from a click on it. */
export type Origin = 'cursor' | 'plot' | 'elsewhere';

export interface Query {
  targets: Target[];
  origin: Origin;
}

const history = saved<Query[]>('history', []);
const place = saved('place', -1);

export const query = computed((): Query | undefined => history.value[place.value]);
export const canGoBack = computed(() => place.value > 0);
export const canGoForward = computed(() => place.value < history.value.length - 1);

export function lookUp(targets: Target[], origin: Origin = 'elsewhere'): void {
  const last = query.value;
  const repeats = JSON.stringify(last?.targets) === JSON.stringify(targets);
  if (repeats && origin === 'cursor') return;
  // Running down the file with the arrow keys is one step back, not one for each line.
  const replaces = repeats || (origin === 'cursor' && last?.origin === 'cursor');
  const kept = history.value.slice(0, place.value + (replaces ? 0 : 1)).slice(-MOST_REMEMBERED);
  batch(() => {
    history.value = [...kept, { targets, origin }];
    place.value = kept.length;
  });
}

export function go(steps: -1 | 1): void {
  const next = place.value + steps;
  const visited = history.value[next];
  if (!visited) return;
  batch(() => {
    history.value = history.value.with(next, { ...visited, origin: 'elsewhere' });
    place.value = next;
  });
}
