import { wrapLongitude } from '../../src/core/space';
import type { CellShape, Outline } from '../../src/protocol/panel';
import type { Lens, Pixel } from './lens';
import type { Theme } from './theme';

/** Draws on a layer of the plot, from whatever state it was made with. */
export type Pass = (pen: Pen) => void;

const HATCH = 7;

/** Draws positions of the picture on a 2-D canvas. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly lens: Lens,
    readonly theme: Theme,
  ) {}

  stroke(outline: Outline, color: string, width = 1, opacity = 1): void {
    const { context } = this;
    Object.assign(context, { strokeStyle: color, lineWidth: width, globalAlpha: opacity });
    context.stroke(this.pathOf(outline));
    context.globalAlpha = 1;
  }

  /** Tints a cell, and hatches its hole unless told not to. */
  cell(
    { outer, hole = [] }: CellShape,
    color: string,
    tint: number,
    width: number,
    hatched = true,
  ): void {
    const { context } = this;
    const solid = this.lens.projection.kind === 'cloud';
    Object.assign(context, { fillStyle: color, globalAlpha: solid ? tint / 2 : tint });
    if (solid) for (const face of outer) context.fill(this.pathOf([face]));
    else context.fill(this.pathOf([...outer, ...hole].filter(this.encloses)), 'evenodd');
    this.stroke(outer, color, width, 0.9);
    if (hole.length === 0 || !hatched) return;
    if (!solid) this.hatch(hole.filter(this.encloses));
    this.stroke(hole, this.theme.shrink, width);
  }

  dot([x, y]: Pixel, radius: number, color: string): void {
    const { context } = this;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    Object.assign(context, {
      fillStyle: color,
      strokeStyle: this.theme.background,
      lineWidth: 2.5,
    });
    context.stroke();
    context.fill();
  }

  ring([x, y]: Pixel, radius: number, color: string): void {
    const { context } = this;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    Object.assign(context, { strokeStyle: color, lineWidth: 1.5 });
    context.stroke();
  }

  text(text: string, [x, y]: Pixel, color: string): void {
    const { context, theme } = this;
    Object.assign(context, { fillStyle: color, strokeStyle: theme.background, lineWidth: 3 });
    context.strokeText(text, x, y);
    context.fillText(text, x, y);
  }

  private hatch(outline: Outline): void {
    const { context } = this;
    const { width, height } = this.lens.size;
    context.save();
    context.clip(this.pathOf(outline));
    context.beginPath();
    for (let x = -height; x < width; x += HATCH) {
      context.moveTo(x, height);
      context.lineTo(x + height, 0);
    }
    Object.assign(context, { strokeStyle: this.theme.shrink, lineWidth: 1, globalAlpha: 0.5 });
    context.stroke();
    context.restore();
  }

  /** A ring around a pole closes on the globe, but runs from edge to edge of the map. */
  private readonly encloses = (line: number[]): boolean => {
    if (!this.lens.wraps) return true;
    let turned = 0;
    for (let at = 2; at < line.length; at += 2) turned += wrapLongitude(line[at] - line[at - 2]);
    return Math.abs(turned) < 1;
  };

  private pathOf(outline: Outline): Path2D {
    const path = new Path2D();
    const { lens } = this;
    const stride = lens.camera.center.length;
    const worldWidth = 360 * lens.right[0];
    for (const line of outline) {
      const pixels: Pixel[] = [];
      let [least, most] = [Infinity, -Infinity];
      for (let at = 0; at < line.length; at += stride) {
        const pixel = lens.toPixel(line, at);
        const last = pixels.at(-1);
        // A line that leaves a map runs on past the edge, and a copy of it enters at the other.
        if (lens.wraps && last)
          pixel[0] -= worldWidth * Math.round((pixel[0] - last[0]) / worldWidth);
        least = Math.min(least, pixel[0]);
        most = Math.max(most, pixel[0]);
        const adds = !last || Math.abs(pixel[0] - last[0]) + Math.abs(pixel[1] - last[1]) > 1.5;
        if (adds || at + stride === line.length) pixels.push(pixel);
      }
      for (const shift of lens.wraps ? [0, -worldWidth, worldWidth] : [0]) {
        if (most + shift < 0 || least + shift > lens.size.width) continue;
        pixels.forEach(([x, y], i) => path[i === 0 ? 'moveTo' : 'lineTo'](x + shift, y));
      }
    }
    return path;
  }
}

/** Clears a layer, sized to the plot and the screen, and runs the passes on it. */
export function drawLayer(
  canvas: HTMLCanvasElement,
  lens: Lens,
  theme: Theme,
  passes: Pass[],
): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  fitCanvas(canvas, lens);
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(context, { font: theme.font, textBaseline: 'middle', lineJoin: 'round' });
  const [left, right] = lens.band();
  context.rect(left, 0, right - left, lens.size.height);
  context.clip();
  const pen = new Pen(context, lens, theme);
  for (const pass of passes) pass(pen);
}

export function fitCanvas(canvas: HTMLCanvasElement, { size }: Lens): void {
  for (const side of ['width', 'height'] as const) {
    const pixels = Math.round(size[side] * devicePixelRatio);
    if (canvas[side] !== pixels) canvas[side] = pixels;
  }
}
