import { max } from 'd3-array';
import { scaleBand, scaleLinear } from 'd3-scale';
import type { VNode } from 'preact';
import type { Bar } from '../../src/protocol/panel';
import { GridLines } from './chart-parts';
import { count } from './words';

const [WIDTH, HEIGHT] = [110, 76];
const MARGIN = { left: 24, right: 2, top: 6, bottom: 16 };
const MOST_LABELS = 3;

export function BarChart({ title, bars }: { title: string; bars: Bar[] }): VNode {
  const x = scaleBand(
    bars.map(({ label }) => label),
    [MARGIN.left, WIDTH - MARGIN.right],
  ).padding(0.15);
  const y = scaleLinear(
    [0, max(bars, ({ value }) => value) || 1],
    [HEIGHT - MARGIN.bottom, MARGIN.top],
  ).nice(2);
  const every = Math.ceil(bars.length / MOST_LABELS);
  const words = ({ label, value }: Bar): string => `${label}: ${count(value)}`;
  const spoken = bars
    .filter(({ value }) => value > 0)
    .map(words)
    .join('; ');
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${title}. ${spoken}`}>
        <GridLines
          ticks={y.ticks(2).filter(Number.isInteger)}
          y={y}
          across={x.range()}
          text={(tick) => (tick ? y.tickFormat(2, '~s')(tick) : '0')}
        />
        {bars.map((bar, i) => {
          // A bar that is not zero always shows.
          const height = bar.value > 0 ? Math.max(1, y(0) - y(bar.value)) : 0;
          return (
            <g transform={`translate(${x(bar.label)} 0)`}>
              <rect y={y(0) - height} width={x.bandwidth()} height={height}>
                <title>{words(bar)}</title>
              </rect>
              {i % every === 0 && (
                <text x={x.bandwidth() / 2} y={HEIGHT - 4} text-anchor="middle">
                  {bar.label.split('–')[0]}
                </text>
              )}
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
