import { computed, signal } from '@preact/signals';
import { DEFAULTS } from '../../src/core/questions';
import type { Input, OtherFile, Question } from '../../src/protocol/panel';
import { reading } from './file';
import { projection, shownProjection } from './picture';
import { question } from './resource';
import { saved } from './saved';
import { tab } from './tabs';

export const kind = saved<Question['kind']>('table-kind', 'join');

/** What the form holds. Distances are in the metric's own unit. */
export const form = signal<{
  joinK?: number;
  maxDistance?: number;
  radius?: number;
  tolerance?: number;
  outlierK?: number;
  sigma?: number;
  /** Conditions on the other file. */
  where?: string;
}>({});

export const other = signal<OtherFile | undefined>(undefined);
export const twoSided = computed(() => kind.value === 'join' || kind.value === 'count');

/** Once a question is run, its answers follow the form and the files. */
const running = signal(false);

export const formed = computed((): Question | undefined => {
  const { joinK, maxDistance, radius, tolerance, outlierK, sigma } = form.value;
  switch (kind.value) {
    case 'join':
      return { kind: 'join', k: joinK ?? DEFAULTS.joinK, maxDistance };
    case 'count':
      return radius === undefined ? undefined : { kind: 'count', radius };
    case 'duplicates':
      return { kind: 'duplicates', tolerance: tolerance ?? DEFAULTS.tolerance };
    case 'outliers':
      return { kind: 'outliers', k: outlierK ?? DEFAULTS.outlierK, sigma: sigma ?? DEFAULTS.sigma };
  }
});

export const asked = computed((): Input<'report'> | undefined => {
  if (!running.value || !formed.value) return undefined;
  if (!twoSided.value || !other.value) return { question: formed.value };
  const { version } = other.value;
  return version === undefined
    ? undefined
    : { question: formed.value, other: { version, where: form.value.where ?? '' } };
});

export const report = question('report', () => asked.value);

export function run(): void {
  if (running.value) report.retry();
  running.value = true;
}

/** A range of distances to the nearest row, or the outliers. */
export const brush = signal<NonNullable<Input<'selection'>['range']> | 'outliers' | undefined>(
  undefined,
);

export const selection = question('selection', () => {
  const range = brush.value === 'outliers' ? undefined : brush.value;
  return brush.value && asked.value && report.current.value
    ? { asked: asked.value, range }
    : undefined;
});

export const links = question('links', () =>
  asked.value && report.current.value?.findings.kind === 'join' && projection.value
    ? { asked: asked.value, projection: projection.value }
    : undefined,
);

export const shownLinks = computed(() =>
  links.last.value?.input.projection === shownProjection.value ? links.current.value : undefined,
);

/** A join's links say more than colors would, and stay readable without them. */
export const tableShading = computed(() => {
  if (tab.value !== 'table') return undefined;
  const shown = report.current.value;
  return (
    selection.ofThisVersion.value?.shading ??
    (shown?.findings.kind === 'join' ? undefined : shown?.shading)
  );
});

kind.subscribe(() => (running.value = false));
// An edit must not make a brush select in the editor again, under the hands of the one who types.
report.current.subscribe(() => (brush.value = undefined));
reading.subscribe(() => {
  running.value = false;
  form.value = { ...form.value, maxDistance: undefined, radius: undefined, tolerance: undefined };
});
