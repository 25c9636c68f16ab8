import { pointer, select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import { wrapLongitude } from '../../src/core/space';
import { moved, turned } from '../render/camera-moves';
import type { Lens, Pixel } from '../render/lens';
import { fitAll, lens, moveCamera, moving } from '../state/camera';
import { goToRow } from '../state/answers';
import { coordinateNames, metric, version } from '../state/file';
import { hovered } from '../state/hover';
import { points } from '../state/picture';
import { lookUp } from '../state/query';
import { scatter } from './painter';

const PICK_PIXELS = 6;
const KEY_PIXELS = 40;
const KEY_ZOOM = 1.6;
const ARROWS: Record<string, Pixel | undefined> = {
  ArrowLeft: [KEY_PIXELS, 0],
  ArrowRight: [-KEY_PIXELS, 0],
  ArrowUp: [0, KEY_PIXELS],
  ArrowDown: [0, -KEY_PIXELS],
};

export function listenToGestures(surface: HTMLElement): void {
  // d3 reads the mouse, wheel and touch. Only its changes are used: the camera keeps the doubles.
  let last = zoomIdentity;
  const behavior = zoom<HTMLElement, unknown>()
    .clickDistance(4)
    .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      const from = pointer(sourceEvent.touches?.[0] ?? sourceEvent, surface);
      const to = transform.apply(last.invert(from));
      drag(from, to, transform.k / last.k, sourceEvent.shiftKey);
      last = transform;
    })
    .on('end', () => select(surface).property('__zoom', (last = zoomIdentity)));
  select(surface)
    .call(behavior)
    .on('dblclick.zoom', null)
    .on('click', (event: MouseEvent) => choose(pointer(event)))
    .on('pointermove', (event: PointerEvent) => (hovered.value = pickAt(pointer(event))))
    .on('pointerleave', () => (hovered.value = undefined))
    .on('keydown', press);
}

export function zoomBy(ratio: number): void {
  moveCamera((view) => moved(view, middleOf(view), middleOf(view), ratio));
}

/** Whether a spot of empty space stands for one set of coordinates. */
export function definesPositions({ projection }: Lens): boolean {
  return projection.kind === 'map' || (projection.kind === 'flat' && metric.value !== 'cosine');
}

function drag(from: Pixel, to: Pixel, ratio: number, pans: boolean): void {
  hovered.value = undefined;
  moveCamera((view) =>
    view.projection.kind === 'cloud' && ratio === 1 && !pans
      ? turned(view.camera, [to[0] - from[0], to[1] - from[1]])
      : moved(view, from, to, ratio),
  );
}

function press(event: KeyboardEvent): void {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  if (!lens.value || ctrlKey || metaKey || altKey) return;
  const [x, y] = middleOf(lens.value);
  const arrow = ARROWS[key];
  if (arrow) drag([x, y], [x + arrow[0], y + arrow[1]], 1, shiftKey);
  else if (key === '+' || key === '=') zoomBy(KEY_ZOOM);
  else if (key === '-') zoomBy(1 / KEY_ZOOM);
  else if (key === '0') fitAll();
  else if (key === 'Enter') choose([x, y]);
  else return;
  event.preventDefault();
}

/** Points from an earlier text no longer stand for rows. */
function pickAt(pixel: Pixel): ReturnType<typeof scatter.pick> {
  const current = points.last.value?.version === version.value;
  return current && !moving.value ? scatter.pick(pixel, PICK_PIXELS) : undefined;
}

function choose(pixel: Pixel): void {
  const view = lens.value;
  if (!view || points.last.value?.version !== version.value) return;
  const row = scatter.pick(pixel, PICK_PIXELS)?.row;
  if (row !== undefined) {
    goToRow(row, 'plot');
  } else if (definesPositions(view)) {
    const values = valuesAt(view, pixel);
    if (values) lookUp([{ values }], 'plot');
  }
}

/** Rounded to a tenth of a pixel or so, since further digits say nothing. */
function valuesAt(view: Lens, pixel: Pixel): number[] | undefined {
  const position = view.toPosition(pixel);
  if (view.wraps) position[0] = wrapLongitude(position[0]);
  const [x, y] = position.map((value, axis) => {
    const digits = Math.ceil(Math.log10(Math.abs(value) * view.camera.scales[axis])) + 2;
    return digits < 1 ? 0 : Number(value.toPrecision(Math.min(17, digits)));
  });
  if (!view.wraps) return [x, y].slice(0, coordinateNames.value.length);
  const [left, right] = view.band();
  return Math.abs(y) <= 90 && pixel[0] >= left && pixel[0] <= right ? [y, x] : undefined;
}

function middleOf({ size }: Lens): Pixel {
  return [size.width / 2, size.height / 2];
}
