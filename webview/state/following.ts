import { computed, effect, untracked } from '@preact/signals';
import type { Box } from '../../src/core/box';
import type { Outline } from '../../src/protocol/panel';
import { extentOf } from '../render/extent';
import type { Lens } from '../render/lens';
import { answers, placedAnswers } from './answers';
import { frame, lens } from './camera';
import { query } from './query';
import { tab, type TabId } from './tabs';

/** Neighbors that span fewer pixels than this are too close together to tell apart. */
const SMALLEST_NEIGHBORHOOD = 40;
const MARGIN_PIXELS = 8;

const neighborhood = computed(() =>
  placedAnswers.value.flatMap(({ position, neighbors }) =>
    position ? [position, ...neighbors.map((neighbor) => neighbor.position ?? position)] : [],
  ),
);

export function frameNeighbors(): void {
  // A cloud is hard to read without more of its shape around.
  frame(neighborhood.value, lens.value?.projection.kind === 'cloud' ? 0.3 : 0.5);
}

/** Whether the positions are all in view, and not parted by the edge of a map. */
export function inView(lists: number[][]): boolean {
  const view = lens.value;
  const box = view && extentOf(view.projection, lists);
  if (!box) return true;
  if (view.wraps && view.toPixel(box.lo)[0] > view.toPixel(box.hi)[0]) return false;
  const stride = box.lo.length;
  return lists.every((list) =>
    list.every((_, at) => at % stride > 0 || view.shows(view.toPixel(list, at), MARGIN_PIXELS)),
  );
}

/** Each time a tab is opened, calls `show` with the first lines that it has to draw. */
export function onOpening(
  id: TabId,
  lines: () => Outline | undefined,
  show: (lines: Outline) => void,
): void {
  let due = false;
  effect(() => {
    const outline = lines();
    if (tab.value !== id) {
      due = true;
    } else if (due && outline) {
      due = false;
      untracked(() => show(outline));
    }
  });
}

function pixelsAcross({ camera }: Lens, { lo, hi }: Box): number {
  return Math.hypot(...camera.scales.map((scale, axis) => scale * (hi[axis] - lo[axis])));
}

/** What the camera last followed. After a reload it stays where it was. */
let followed = { query: query.peek(), search: answers.last.peek()?.input.search };
const hasPicture = computed(() => lens.value !== undefined);

// New neighbors are brought into view. The plot never moves away from a click on it.
effect(() => {
  const places = neighborhood.value;
  if (!hasPicture.value || places.length === 0) return;
  untracked(() => {
    const [view, asked] = [lens.value as Lens, answers.last.value?.input];
    if (!asked || asked.targets !== query.value?.targets) return;
    const before = followed;
    followed = { query: query.value, search: asked.search };
    if (before.query !== query.value) {
      const across = pixelsAcross(view, extentOf(view.projection, places) as Box);
      const cramped = across > 0 && across < SMALLEST_NEIGHBORHOOD;
      if (query.value.origin !== 'plot' && (cramped || !inView(places))) frameNeighbors();
    } else if (before.search && before.search !== asked.search && !inView(places)) {
      frameNeighbors();
    }
  });
});
