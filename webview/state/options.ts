import { computed, signal } from '@preact/signals';
import { type DistanceUnit, formatDistance, KM_PER_UNIT } from '../../src/core/format-distance';
import type { PanelSettings, Search } from '../../src/protocol/panel';
import { metric, reading } from './file';
import { saved } from './saved';

export const settings = signal<PanelSettings | undefined>(undefined);

/** What was set in this panel. The rest follows the settings. */
export const chosenK = saved<number | undefined>('k', undefined);
export const chosenEps = saved<number | undefined>('eps', undefined);
export const chosenUnit = saved<DistanceUnit | undefined>('unit', undefined);
const chosenRadius = saved<{ reading: string; distance?: number }>('radius', { reading: '' });

export const unit = computed(() => chosenUnit.value ?? settings.value?.distanceUnit ?? 'auto');
export const eps = computed(() => chosenEps.value ?? settings.value?.eps ?? 0);

/** In the metric's own unit. It lapses when the columns or the metric change. */
export const radius = computed(() =>
  chosenRadius.value.reading === reading.value ? chosenRadius.value.distance : undefined,
);

/** With a radius and no k of its own, a search finds every row within it. */
export const k = computed(
  () => chosenK.value ?? (radius.value === undefined ? settings.value?.neighbors : undefined),
);

export const search = computed((): Search => ({
  k: k.value,
  radius: radius.value,
  eps: eps.value,
}));

/** How many of the metric's units make one of those that a radius is typed in. */
export const radiusScale = computed(() =>
  metric.value === 'great-circle' && unit.value !== 'auto' ? KM_PER_UNIT[unit.value] : 1,
);

export function setRadius(distance: number | undefined): void {
  chosenRadius.value = { reading: reading.value, distance };
}

export function showDistance(distance: number | null): string {
  return distance === null ? '∞' : formatDistance(distance, metric.value, unit.value);
}
