import type { Pass } from './pen';
import { ticksOf } from './ticks';

/** The grid behind the points: on a map, the graticule. */
export const gridPass: Pass = ({ context, lens, theme }) => {
  const { width, height } = lens.size;
  const [top, bottom] = lens.wraps
    ? [90, -90].map((pole) => lens.toPixel([0, pole])[1])
    : [0, height];
  Object.assign(context, { fillStyle: theme.foreground, globalAlpha: 0.09 });
  for (const { at } of ticksOf(lens, 0)) {
    context.fillRect(
      Math.round(at),
      Math.max(0, top),
      1,
      Math.min(height, bottom) - Math.max(0, top),
    );
  }
  for (const { at } of ticksOf(lens, 1)) context.fillRect(0, Math.round(at), width, 1);
  context.globalAlpha = 1;
};
