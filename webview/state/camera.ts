import { computed, signal } from '@preact/signals';
import type { Box } from '../../src/core/box';
import type { Projection } from '../../src/protocol/panel';
import { framed } from '../render/camera-moves';
import { extentOf } from '../render/extent';
import { type Camera, Lens, type Size } from '../render/lens';
import { metric, reading } from './file';
import { points, shownProjection } from './picture';
import { saved } from './saved';

/** The camera is at rest once it has not moved for this long. */
const REST_MILLISECONDS = 120;
const REST_FRAMES = 3;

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
  return framed(new Lens(projection, start, size.value), box, 0.88);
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
