import { computed, signal } from '@preact/signals';
import type { PointPage, Projection, View } from '../../src/protocol/panel';
import { coordinateNames, reading, summary } from './file';
import { request } from './host';
import { question, Resource } from './resource';
import { saved } from './saved';

/** A small first page brings the picture up at once, and small pages let answers pass between. */
const FIRST_PAGE = 1 << 15;
const PAGE = 1 << 16;
/** Past this the plot shows an even sample. */
export const MOST_POINTS = 4_000_000;

export const webgl = signal<'working' | 'lost' | 'missing'>('working');

const chosenView = saved<{ reading: string; view: View }>('view', { reading: '', view: 'natural' });

export const view = computed(() =>
  chosenView.value.reading === reading.value ? chosenView.value.view : 'natural',
);

export function setView(next: View): void {
  chosenView.value = { reading: reading.value, view: next };
}

export const projections = question('projection', () =>
  webgl.value === 'missing' ? undefined : { view: view.value },
);

/** The projection of the file as it is now, for asking where things are in the picture. */
export const projection = projections.ofThisVersion;

export const points = new Resource<Projection, PointPage[]>(
  () => projection.value,
  async (projection, options, publish) => {
    const total = Math.min(summary.peek()?.indexed ?? 0, MOST_POINTS);
    const { version, signal, onProgress } = options;
    let pages: PointPage[] = [];
    for (let from = 0; from < total;) {
      const count = Math.min(from === 0 ? FIRST_PAGE : PAGE, total - from);
      pages = [...pages, await request('points', { projection, from, count }, { version, signal })];
      from += count;
      publish(pages);
      onProgress?.({ phase: 'Loading the points', fraction: from / total });
    }
    return pages;
  },
);

/** The projection that the points on screen are in. */
export const shownProjection = computed(() => points.last.value?.input);

export const axisNames = computed(() =>
  (shownProjection.value?.axes ?? []).map(({ column, share }, rank) =>
    share === undefined
      ? (coordinateNames.value[column] ?? '')
      : `PC ${rank + 1} (${Math.round(100 * share)}%)`,
  ),
);
