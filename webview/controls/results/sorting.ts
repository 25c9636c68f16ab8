import { signal } from '@preact/signals';
import type { Neighbor } from '../../../src/protocol/panel';

/** A number is a place among the shown cells. */
export type SortKey = 'rank' | 'label' | 'distance' | 'row' | number;

export const sorting = signal<{ key: SortKey; descending: boolean }>({
  key: 'rank',
  descending: false,
});

const collator = new Intl.Collator(undefined, { numeric: true });

export function sortBy(key: SortKey): void {
  const { key: last, descending } = sorting.value;
  sorting.value = { key, descending: key === last && !descending };
}

export function sorted(neighbors: Neighbor[]): Neighbor[] {
  const { key, descending } = sorting.value;
  const compare = (a: Neighbor, b: Neighbor): number => {
    if (key === 'label') return collator.compare(a.label, b.label);
    if (typeof key !== 'number') return a[key] - b[key];
    // Numbers come before text, in the order of their values.
    const [x, y] = [a.numbers[key], b.numbers[key]];
    if (typeof x === 'number') return typeof y === 'number' ? x - y : -1;
    return typeof y === 'number' ? 1 : collator.compare(a.cells[key] ?? '', b.cells[key] ?? '');
  };
  return neighbors.toSorted((a, b) => (descending ? -1 : 1) * compare(a, b));
}
