import { computed, signal } from '@preact/signals';
import { DEFAULT_AVD_EPS } from '../../src/core/avd/avd-options';
import { summary, version } from './file';
import { projection, shownProjection } from './picture';
import { question } from './resource';
import { tab } from './tabs';
import { restingWindow } from './tree';

export const studyK = signal<number | undefined>(undefined);

/** A study takes a while, so it is of the version that it was started on and of no later one. */
const started = signal<{ version?: number; k: number; run: number } | undefined>(undefined);

export const study = question('study', () =>
  started.value && started.value.version === version.value
    ? { k: started.value.k, run: started.value.run }
    : undefined,
);

export function startStudy(): void {
  started.value = { version: version.value, k: studyK.value ?? 1, run: Date.now() };
}

export const drawsVoronoi = signal(false);
export const voronoiOptions = signal<{ eps?: number; representatives?: number }>({});

export const voronoiFits = computed(
  () => shownProjection.value?.kind === 'flat' && summary.value?.tree.dimension === 2,
);

export const voronoi = question('voronoi', () => {
  const window = restingWindow.value;
  const wanted = tab.value === 'study' && drawsVoronoi.value && voronoiFits.value;
  if (!wanted || !window || !projection.value || projection.value !== shownProjection.value)
    return undefined;
  const { eps = DEFAULT_AVD_EPS, representatives = 4 } = voronoiOptions.value;
  return { options: { eps, representatives }, projection: projection.value, window };
});
