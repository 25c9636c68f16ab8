import type { Box } from '../../src/core/box';
import { wrapLongitude } from '../../src/core/space';
import { type Camera, clamp, Lens, type Pixel } from './lens';

/** Zooming stops where a pixel would be a few steps between neighboring doubles. */
const FINEST_STEP = 2 ** -48;
const RADIANS_PER_PIXEL = 0.008;

/** Zooms by `ratio`, and carries what was under `from` to `to`. */
export function moved(lens: Lens, from: Pixel, to: Pixel, ratio: number): Camera {
  const { projection, camera, size, wraps } = lens;
  const held = lens.toPosition(from);
  const finest = camera.scales.map((scale, axis) => scale * Math.abs(held[axis]) * FINEST_STEP);
  const least = wraps ? Math.min(1, size.width / 500 / camera.scales[0]) : 0;
  const allowed = clamp(ratio, least, Math.max(1, 1 / Math.max(...finest)));
  let next = { ...camera, scales: camera.scales.map((scale) => scale * allowed) };
  if (!next.scales.every((scale) => scale > 0 && scale < Infinity)) return camera;
  // A map's width depends on its latitude, so a second round settles the longitude.
  for (let round = 0; round < 2; round++) {
    const landed = new Lens(projection, next, size).toPosition(to);
    const center = next.center.map((middle, axis) => middle + (held[axis] - landed[axis]));
    next = {
      ...next,
      center: wraps ? [wrapLongitude(center[0]), clamp(center[1], -90, 90)] : center,
    };
  }
  return next;
}

export function turned(camera: Camera, [dx, dy]: Pixel): Camera {
  return {
    ...camera,
    yaw: camera.yaw + dx * RADIANS_PER_PIXEL,
    pitch: clamp(camera.pitch + dy * RADIANS_PER_PIXEL, -Math.PI / 2, Math.PI / 2),
  };
}

/** Centers the box and lets it take `fill` of the plot. A box of no size keeps the zoom. */
export function framed(lens: Lens, { lo, hi }: Box, fill: number): Camera {
  const { projection, size } = lens;
  let camera = { ...lens.camera, center: lo.map((wall, axis) => wall / 2 + hi[axis] / 2) };
  for (let round = 0; round < 3; round++) {
    const { right, down } = new Lens(projection, camera, size);
    const span = (along: number[]): number =>
      lo.reduce((sum, wall, axis) => sum + Math.abs((hi[axis] - wall) * along[axis]), 0);
    const tall = lens.isLine ? 0 : span(down);
    const ratio = fill * Math.min(size.width / span(right), size.height / tall);
    const scales = camera.scales.map((scale) => scale * ratio);
    if (scales.every((scale) => scale > 0 && scale < Infinity)) camera = { ...camera, scales };
  }
  return camera;
}
