import { batch, computed, signal } from '@preact/signals';
import { Cancelled, messageOf } from '../../src/core/errors';
import type { Summary } from '../../src/protocol/file-state';
import type { Input, PanelFile, RequestName } from '../../src/protocol/panel';
import { request } from './host';
import { saved } from './saved';

/** The host reads this to know which file a restored panel belongs to. */
const uri = saved('uri', '');

export const file = signal<PanelFile | undefined>(undefined);

/** The latest index. It stays, to be shown as outdated, while the next one is made. */
const indexed = signal<{ version: number; summary: Summary; words?: string } | undefined>(
  undefined,
);

export const summary = computed(() => indexed.value?.summary);
export const readingInWords = computed(() => indexed.value?.words);
export const metric = computed(() => summary.value?.metric ?? 'euclidean');

/** The version that can be asked about. There is none while the file is being read. */
export const version = computed(() =>
  file.value?.state.status === 'ready' ? file.value.state.version : undefined,
);

/** Changes when the rows are placed another way, so that positions from before mean nothing. */
export const reading = computed(() => JSON.stringify([summary.value?.columns, metric.value]));

/** A name for each of a row's coordinates, also where one cell holds them all. */
export const coordinateNames = computed((): string[] => {
  if (!summary.value) return [];
  const { columns, tree } = summary.value;
  if (metric.value === 'great-circle') {
    return columns.length === 2 ? columns : ['latitude', 'longitude'];
  }
  if (columns.length === tree.dimension) return columns;
  return Array.from({ length: tree.dimension }, (_, i) => `${columns[0]}[${i + 1}]`);
});

/** Why the last action failed. */
export const actionProblem = signal<string | undefined>(undefined);

export function setFile(next: PanelFile): void {
  batch(() => {
    file.value = next;
    uri.value = next.uri;
    if (next.state.status === 'ready' && next.state.version !== indexed.value?.version) {
      indexed.value = { ...next.state, words: next.reading };
    }
  });
}

/** Has the editor do something, about the version that `seen` names or else the latest. */
export function act<Name extends RequestName>(
  name: Name,
  input: Input<Name>,
  seen = indexed.peek()?.version ?? 0,
): void {
  actionProblem.value = undefined;
  request(name, input, { version: seen }).catch((error: unknown) => {
    if (!(error instanceof Cancelled)) actionProblem.value = messageOf(error);
  });
}
