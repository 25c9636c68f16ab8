import type { VNode } from 'preact';
import { ticksOf } from '../render/ticks';
import { lens } from '../state/camera';
import { axisNames } from '../state/picture';

/** Labels nearer an edge than this would be cut off, or run into the other axis. */
const CLEARANCE = { x: 24, top: 30, bottom: 24 };

/** The labels lie inside the plot, so that long ones take no room from it. */
export function Axes(): VNode | null {
  const view = lens.value;
  if (!view || view.projection.kind === 'cloud') return null;
  const { width, height } = view.size;
  const [xName, yName] = view.wraps ? [] : axisNames.value;
  return (
    <svg class="axes" aria-hidden="true">
      <g class="x">
        {ticksOf(view, 0)
          .filter(({ at }) => at > CLEARANCE.x && at < width - CLEARANCE.x)
          .map(({ at, label }) => (
            <text x={at} y={height - 5}>
              {label}
            </text>
          ))}
      </g>
      <g class="y">
        {ticksOf(view, 1)
          .filter(({ at }) => at > (yName ? CLEARANCE.top : 8) && at < height - CLEARANCE.bottom)
          .map(({ at, label }) => (
            <text x={5} y={at}>
              {label}
            </text>
          ))}
      </g>
      {xName && (
        <text class="title" x={width - 6} y={height - 21} text-anchor="end">
          {xName} →
        </text>
      )}
      {yName && (
        <text class="title" x={5} y={15}>
          ↑ {yName}
        </text>
      )}
    </svg>
  );
}
