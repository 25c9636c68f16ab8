import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { clamp } from '../render/lens';
import { drawLayer, fitCanvas, type Pass } from '../render/pen';
import { type DrawPoints, pointsPass } from '../render/points-pass';
import { Scatter } from '../render/scatter';
import { lens, moving } from '../state/camera';
import { paint, theme } from '../state/colors';
import { points, webgl } from '../state/picture';
import { overlays, underlays } from './layers';

/** How many points to draw while moving. It grows while frames are quick, and shrinks when not. */
const BUDGET = { least: 4000, first: 16_000, most: 1_000_000 };
const QUICK_MILLISECONDS = 20;
const SLOW_MILLISECONDS = 30;

export const scatter = new Scatter();

/** What the last frame showed. */
export const drawn = signal<{ inView: number; complete: boolean } | undefined>(undefined);

export interface Canvases {
  under: HTMLCanvasElement;
  points: HTMLCanvasElement;
  over: HTMLCanvasElement;
}

/** Keeps the canvases in step with the state, until the function that it returns is called. */
export function startPainting(canvases: Canvases): () => void {
  const flat = (canvas: HTMLCanvasElement, passes: () => Pass[]): (() => void) =>
    onFrames(
      computed(() => ({ view: lens.value, colors: theme.value, list: passes() })),
      ({ view, colors, list }) => view && drawLayer(canvas, view, colors, list),
    );
  const stops = [
    flat(canvases.under, () => underlays.value),
    paintPoints(canvases.points),
    flat(canvases.over, () => overlays.value),
  ];
  return () => stops.forEach((stop) => stop());
}

function paintPoints(canvas: HTMLCanvasElement): () => void {
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
  if (!gl) {
    webgl.value = 'missing';
    return () => {};
  }
  const draw = signal<DrawPoints | undefined>(pointsPass(gl));
  canvas.addEventListener('webglcontextlost', (event) => {
    // Without this the browser never gives the context back.
    event.preventDefault();
    draw.value = undefined;
    webgl.value = 'lost';
  });
  canvas.addEventListener('webglcontextrestored', () => {
    draw.value = pointsPass(gl);
    webgl.value = 'working';
  });

  let budget = BUDGET.first;
  let lastTime = 0;
  const hurried = computed(() => moving.value || points.busy.value);
  const state = computed(() => ({
    view: lens.value,
    pages: points.last.value?.output,
    colors: paint.value,
    hurry: hurried.value,
    pass: draw.value,
  }));
  return onFrames(state, ({ view, pages, colors, hurry, pass }, time) => {
    if (!view || !pages || !pass) return;
    // Piles are thinned, so a budget that was never spent says nothing of what a frame can take.
    if (moving.peek() && !scatter.complete) {
      budget = adapted(Math.min(budget, 2 * scatter.count), time - lastTime);
    }
    lastTime = time;
    scatter.layOut(pages, view, colors, hurry ? budget : Infinity);
    fitCanvas(canvas, view);
    pass(scatter, view.size);
    // The benchmark reads this mark.
    if (!drawn.peek()) requestAnimationFrame(() => performance.mark('first-picture'));
    drawn.value = { inView: scatter.inView, complete: scatter.complete };
  });
}

function adapted(budget: number, milliseconds: number): number {
  const change =
    milliseconds < QUICK_MILLISECONDS ? 1.1 : clamp(SLOW_MILLISECONDS / milliseconds, 0.5, 1);
  return clamp(budget * change, BUDGET.least, BUDGET.most);
}

/** Draws the latest state once in each frame in which it has changed. */
function onFrames<T>(state: ReadonlySignal<T>, draw: (value: T, time: number) => void): () => void {
  return effect(() => {
    const { value } = state;
    const frame = requestAnimationFrame((time) => draw(value, time));
    return () => cancelAnimationFrame(frame);
  });
}
