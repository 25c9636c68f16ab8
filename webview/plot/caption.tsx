import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import type { Projection } from '../../src/protocol/panel';
import { count } from '../controls/words';
import { coordinateNames, metric, summary } from '../state/file';
import { MOST_POINTS, shownProjection } from '../state/picture';
import { showsCells } from '../state/tree';

const CELL_NOTES: Record<Projection['kind'], string> = {
  flat: '',
  map: 'Cells are 3-D boxes around the globe, drawn where their walls cut its surface.',
  cloud: 'Cells are projected, so they overlap.',
  columns: 'Cells are projected onto these two columns, so they overlap.',
  components: 'Cells are projected as outlines around a sample of their points, so they overlap.',
};

/** Says what the picture leaves out. */
const notes = computed((): string[] => {
  const kind = shownProjection.value?.kind;
  if (!kind) return [];
  const shadow = kind === 'columns' || kind === 'components';
  return [
    kind === 'cloud' ? 'Drag to turn, Shift-drag to move.' : '',
    shadow
      ? `A projection: distances are measured in all ${count(coordinateNames.value.length)} dimensions.`
      : '',
    metric.value === 'cosine' ? 'Vectors are scaled to length 1.' : '',
    (summary.value?.indexed ?? 0) > MOST_POINTS
      ? `An even sample of ${count(MOST_POINTS)} points is drawn.`
      : '',
    showsCells.value ? CELL_NOTES[kind] : '',
  ].filter(Boolean);
});

export function Caption(): VNode {
  return <p class="caption">{notes.value.join(' ')}</p>;
}
