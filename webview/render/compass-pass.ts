import type { Pixel } from './lens';
import type { Pass } from './pen';

const ARM = 24;
const INSET: Pixel = [64, 42];

/** Shows which way a cloud's three axes point. */
export function compassPass(names: string[]): Pass {
  return (pen) => {
    const { context, lens, theme } = pen;
    if (lens.projection.kind !== 'cloud') return;
    const origin: Pixel = [INSET[0], lens.size.height - INSET[1]];
    context.save();
    lens.camera.scales.forEach((scale, axis) => {
      const along = (length: number): Pixel => [
        origin[0] + (length * lens.right[axis]) / scale,
        origin[1] + (length * lens.down[axis]) / scale,
      ];
      context.beginPath();
      context.moveTo(...origin);
      context.lineTo(...along(ARM));
      Object.assign(context, { strokeStyle: theme.split, lineWidth: 1 });
      context.stroke();
      const lean = lens.right[axis] / scale;
      context.textAlign = lean > 0.3 ? 'left' : lean < -0.3 ? 'right' : 'center';
      pen.text(names[axis], along(ARM + 7), theme.foreground);
    });
    context.restore();
  };
}
