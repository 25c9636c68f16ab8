import type { JoinLinks } from '../../src/protocol/panel';
import type { Pass } from './pen';

const MOST_WHILE_MOVING = 1500;

/** Each row's line to its match, and the other file's rows as diamonds. */
export function linksPass({ links, others }: JoinLinks, moving: boolean): Pass {
  return ({ context, lens, theme }) => {
    const stride = lens.camera.center.length;
    const budget = moving ? MOST_WHILE_MOVING : Infinity;
    const worldWidth = 360 * lens.right[0];

    let drawn = 0;
    Object.assign(context, { strokeStyle: theme.neighbor, lineWidth: 1, globalAlpha: 0.55 });
    for (let at = 0; at < links.length && drawn < budget; at += 2 * stride) {
      const [from, to] = [lens.toPixel(links, at), lens.toPixel(links, at + stride)];
      if (!lens.shows(from) && !lens.shows(to)) continue;
      // Across the edge of a map, the short way round is the true one.
      if (lens.wraps) to[0] -= worldWidth * Math.round((to[0] - from[0]) / worldWidth);
      if (Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]) < 2) continue;
      // One path of them all would be far slower to fill in.
      context.beginPath();
      context.moveTo(...from);
      context.lineTo(...to);
      context.stroke();
      drawn++;
    }

    const pixels = [];
    for (let at = 0; at < others.length && pixels.length < budget; at += stride) {
      const pixel = lens.toPixel(others, at);
      if (lens.shows(pixel)) pixels.push(pixel);
    }
    const size = pixels.length > 2000 ? 1.2 : pixels.length > 300 ? 2.5 : 5;
    Object.assign(context, { fillStyle: theme.visited, globalAlpha: 1 });
    for (const [x, y] of pixels) {
      context.beginPath();
      context.moveTo(x - size, y);
      context.lineTo(x, y - size);
      context.lineTo(x + size, y);
      context.lineTo(x, y + size);
      context.fill();
    }
  };
}
