import type { VoronoiDrawing } from '../../src/protocol/panel';
import type { Pass } from './pen';

/** Cells take their representative's color, so each point's region shows as one patch. */
export function voronoiPass({ cells }: VoronoiDrawing, colorOf: (id: number) => string): Pass {
  return ({ context, lens, theme }) => {
    Object.assign(context, { strokeStyle: theme.background, lineWidth: 0.5 });
    for (const cell of cells) {
      const [[x0, y0], [x1, y1]] = [lens.toPixel(cell, 0), lens.toPixel(cell, 2)];
      const representative = cell[4];
      if (representative < 0) continue;
      Object.assign(context, { fillStyle: colorOf(representative), globalAlpha: 0.4 });
      context.fillRect(x0, y0, x1 - x0, y1 - y0);
      context.globalAlpha = 0.8;
      if (Math.abs(x1 - x0) > 3) context.strokeRect(x0, y0, x1 - x0, y1 - y0);
    }
    context.globalAlpha = 1;
  };
}
