import { computed, effect, signal } from '@preact/signals';
import { answers, leadAnswer } from './answers';
import { frame } from './camera';
import { onOpening } from './following';
import { question } from './resource';
import { tab } from './tabs';

/** A whole search plays in about this long, but never so fast or slow that it cannot be followed. */
const PLAY_MILLISECONDS = 8000;
const STEP_MILLISECONDS = { least: 60, most: 700 };

const SEARCH_FILL = 0.9;

export const trace = question('trace', () => {
  const asked = answers.last.value?.input;
  if (tab.value !== 'search' || !leadAnswer.value || !asked) return undefined;
  return { target: leadAnswer.value.target, search: asked.search, projection: asked.projection };
});

export const steps = computed(() => trace.ofThisVersion.value?.steps ?? []);

/** How many of the steps have been taken. A new trace is shown whole. */
export const taken = signal(0);
export const playing = signal(false);

steps.subscribe(({ length }) => {
  taken.value = length;
  playing.value = false;
});

export function stepTo(count: number): void {
  playing.value = false;
  taken.value = Math.max(1, Math.min(steps.value.length, count));
}

export function togglePlaying(): void {
  if (!playing.value && taken.value === steps.value.length) taken.value = 1;
  playing.value = !playing.value;
}

function visitedOutlines(): number[][] {
  return steps.value.flatMap(({ shape, points }) => (shape && points > 0 ? shape.outer : []));
}

export function frameSearch(): void {
  frame(visitedOutlines(), SEARCH_FILL);
}

onOpening('search', () => trace.current.value && visitedOutlines(), frameSearch);

effect(() => {
  const { length } = steps.value;
  if (!playing.value) return;
  const { least, most } = STEP_MILLISECONDS;
  const timer = window.setInterval(
    () => {
      if (taken.value < length) taken.value++;
      if (taken.value === length) playing.value = false;
    },
    Math.max(least, Math.min(most, PLAY_MILLISECONDS / length)),
  );
  return () => window.clearInterval(timer);
});
