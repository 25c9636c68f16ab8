import type { VNode } from 'preact';

export interface Series {
  name: string;
  /** The stylesheet gives each class its color and dashes. */
  className: string;
  /** A null leaves a gap. */
  points: [x: number, y: number | null][];
}

export function SeriesLegend({ series }: { series: Series[] }): VNode {
  return (
    <ul class="legend">
      {series.map(({ name, className }) => (
        <li>
          <span class={`stroke ${className}`} />
          {name}
        </li>
      ))}
    </ul>
  );
}

interface GridLinesProps {
  ticks: number[];
  y: (value: number) => number;
  across: number[];
  text: (value: number) => string;
}

/** A labelled line across the chart at each tick of its y axis. */
export function GridLines({ ticks, y, across: [left, right], text }: GridLinesProps): VNode {
  return (
    <>
      {ticks.map((tick) => (
        <g transform={`translate(0 ${y(tick)})`}>
          <line x1={left} x2={right} />
          <text x={left - 4} dy="0.32em" text-anchor="end">
            {text(tick)}
          </text>
        </g>
      ))}
    </>
  );
}
