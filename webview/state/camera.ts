import { computed, effect, signal, untracked } from '@preact/signals';
import type { Box } from '../../src/core/box';
import type { Outline, Projection } from '../../src/protocol/panel';
import { framed } from '../render/camera-moves';
import { extentOf } from '../render/extent';
import { type Camera, Lens, type Size } from '../render/lens';
import { answers, placedAnswers } from './answers';
import { metric, reading } from './file';
import { points, shownProjection } from './picture';
import { query } from './query';
import { saved } from './saved';
import { tab, type TabId } from './tabs';

/** The camera is at rest once it has not moved for this long. */
const REST_MILLISECONDS = 120;
const REST_FRAMES = 3;
/** Neighbors that span fewer pixels than this are too close together to tell apart. */
const SMALLEST_NEIGHBORHOOD = 48;

export const size = signal<Size | undefined>(undefined);
export const moving = signal(false);

/** Names what the axes show. A camera is kept for as long as that stays the same. */
const scene = computed(() => {
  const shown = shownProjection.value;
  return JSON.stringify([shown?.kind, shown?.axes.map(({ column }) => column), reading.peek()]);
});

const chosen = saved<{ scene: string; camera: Camera } | undefined>('camera', undefined);

const extent = computed(() => {
  const last = points.last.value;
  return (
    last &&
    extentOf(
      last.input,
      last.output.map(({ positions }) => positions),
    )
  );
});

const fitted = computed((): Camera | undefined => {
  const [projection, box] = [shownProjection.value, extent.value];
  if (!projection || !box || !size.value) return undefined;
  const start = {
    center: box.lo,
    scales: proportions(projection, box, size.value),
    yaw: -0.6,
    pitch: 0.45,
  };
  return framed(
    new Lens(projection, start, size.value),
    box,
    projection.kind === 'cloud' ? 1 : 0.88,
  );
});

const camera = computed(() =>
  chosen.value?.scene === scene.value ? chosen.value.camera : fitted.value,
);

export const lens = computed(() =>
  shownProjection.value && camera.value && size.value
    ? new Lens(shownProjection.value, camera.value, size.value)
    : undefined,
);

/** Equal distances look equal, except between two columns picked from many, which fill the plot. */
function proportions(
  { kind, axes }: Projection,
  { lo, hi }: Box,
  { width, height }: Size,
): number[] {
  if (kind === 'map') return [100, 100];
  return axes.map(({ column, direction }, axis) => {
    const unrelated = kind === 'columns' && metric.peek() === 'standardized';
    if (unrelated && hi[axis] > lo[axis]) return [width, height][axis] / (hi[axis] - lo[axis]);
    return 100 / (direction[column] ?? 1);
  });
}

let lastStep = 0;

function setCamera(next: Camera): void {
  chosen.value = { scene: scene.value, camera: next };
}

/** One step of a gesture. Less is drawn until the steps stop coming. */
export function moveCamera(move: (lens: Lens) => Camera): void {
  if (!lens.value) return;
  moving.value = true;
  setCamera(move(lens.value));
  void restAfter(++lastStep);
}

/** Waits for frames as well as time, since a slow frame holds back the gesture's next step. */
async function restAfter(step: number): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, REST_MILLISECONDS));
  for (let frame = 0; frame < REST_FRAMES && step === lastStep; frame++) {
    await new Promise(requestAnimationFrame);
  }
  if (step === lastStep) moving.value = false;
}

export function fitAll(): void {
  chosen.value = undefined;
}

/** Brings flat positions into view, to take `fill` of the plot. */
export function frame(lists: number[][], fill: number): void {
  const box = lens.value && extentOf(lens.value.projection, lists);
  if (!box || !lens.value) return;
  const next = framed(lens.value, box, fill);
  // Backing away past the whole picture would only add margin.
  if (fitted.value && next.scales[1] < fitted.value.scales[1] / 3) fitAll();
  else setCamera(next);
}

const neighborhood = computed(() =>
  placedAnswers.value.flatMap(({ position, neighbors }) =>
    position ? [position, ...neighbors.map((neighbor) => neighbor.position ?? position)] : [],
  ),
);

export function frameNeighbors(): void {
  frame(neighborhood.value, 0.5);
}

/** When a tab is opened, backs away until the lines that it draws first are wholly in view. */
export function showOnOpening(id: TabId, lines: () => Outline | undefined, fill: number): void {
  let due = false;
  effect(() => {
    const outline = lines();
    if (tab.value !== id) due = true;
    else if (due && outline) untracked(() => backAwayFor(outline, fill));
    if (tab.value === id && outline) due = false;
  });
}

function backAwayFor(outline: Outline, fill: number): void {
  const view = lens.value;
  const box = view && extentOf(view.projection, outline);
  if (box && ![box.lo, box.hi].every((corner) => view.shows(view.toPixel(corner))))
    frame(outline, fill);
}

let followed = query.peek();

/** A new query is brought into view, unless it can be seen well enough or was made on the plot. */
effect(() => {
  const places = neighborhood.value;
  const ready = size.value !== undefined;
  untracked(() => {
    const view = lens.value;
    if (!ready || !view || places.length === 0 || followed === query.value) return;
    if (answers.last.value?.input.targets !== query.value?.targets) return;
    followed = query.value;
    if (followed?.origin === 'plot') return;
    const pixels = places.map((place) => view.toPixel(place));
    const [x, y] = pixels[0];
    const spread = Math.max(...pixels.map((pixel) => Math.hypot(pixel[0] - x, pixel[1] - y)));
    const cramped = spread > 0 && spread < SMALLEST_NEIGHBORHOOD / 2;
    if (cramped || !pixels.every((pixel) => view.shows(pixel, 8))) frameNeighbors();
  });
});
