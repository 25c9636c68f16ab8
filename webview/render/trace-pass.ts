import type { Metric } from '../../src/core/metric';
import type { TraceStep } from '../../src/protocol/panel';
import { ballOutline } from './ball';
import type { Pass } from './pen';
import { markQuery } from './query-pass';

const NUMBERED_STEPS = 40;

/** A search as it stood after the last of `steps`. */
export function tracePass(steps: TraceStep[], position: number[], metric: Metric): Pass {
  return (pen) => {
    const { context, lens, theme } = pen;
    const current = steps.at(-1);
    // Where cells overlap, their tints add up.
    const tiles = lens.wraps || lens.projection.kind === 'flat';
    const tint = tiles ? 0.1 : 0.2 / steps.length;
    for (const step of steps) {
      if (!step.shape) continue;
      if (step === current) pen.cell(step.shape, theme.visited, tiles ? 0.3 : 0.15, 2);
      else pen.cell(step.shape, theme.visited, tint, tiles ? 1 : 0.4, false);
    }
    pen.stroke(ballOutline(lens, metric, position, current?.best ?? 0), theme.neighbor, 1.5);
    context.setLineDash([5, 4]);
    pen.stroke(ballOutline(lens, metric, position, current?.stopAt ?? 0), theme.query, 1.5);
    context.setLineDash([]);
    for (const found of current?.found ?? []) pen.dot(lens.toPixel(found), 4, theme.neighbor);
    markQuery(pen, position);

    const stride = position.length;
    steps.slice(0, tiles ? NUMBERED_STEPS : 0).forEach(({ shape, points }, i) => {
      if (points === 0) return;
      const corners = shape?.outer.flat() ?? [];
      const pixels = Array.from({ length: corners.length / stride }, (_, corner) =>
        lens.toPixel(corners, corner * stride),
      );
      const [x, y] = [0, 1].map((axis) => pixels.reduce((sum, at) => sum + at[axis], 0));
      if (pixels.length > 0)
        pen.text(String(i + 1), [x / pixels.length, y / pixels.length], theme.visited);
    });
  };
}
