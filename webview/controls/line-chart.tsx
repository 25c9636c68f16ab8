import { max } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import type { VNode } from 'preact';
import { GridLines, type Series, SeriesLegend } from './chart-parts';
import { brief } from './words';

const [WIDTH, HEIGHT] = [460, 100];
const MARGIN = { left: 40, right: 10, top: 8, bottom: 16 };

interface LineChartProps {
  title: string;
  series: Series[];
  /** An x to mark. */
  cursor?: number;
}

export function LineChart({ title, series, cursor }: LineChartProps): VNode {
  const all = series.flatMap(({ points }) => points);
  const x = scaleLinear(
    [all[0]?.[0] ?? 0, max(all, ([at]) => at) ?? 1],
    [MARGIN.left, WIDTH - MARGIN.right],
  );
  const y = scaleLinear(
    [0, max(all, ([, value]) => value) || 1],
    [HEIGHT - MARGIN.bottom, MARGIN.top],
  ).nice(3);
  const path = line<Series['points'][number]>(
    ([at]) => x(at),
    ([, value]) => y(value ?? 0),
  ).defined(([, value]) => value !== null);
  return (
    <figure class="chart wide">
      <figcaption>
        {title}
        <SeriesLegend series={series} />
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={title}>
        <GridLines ticks={y.ticks(3)} y={y} across={x.range()} text={brief} />
        {x
          .ticks(6)
          .filter(Number.isInteger)
          .map((tick) => (
            <text x={x(tick)} y={HEIGHT - 3} text-anchor="middle">
              {tick}
            </text>
          ))}
        {cursor !== undefined && (
          <line class="cursor" x1={x(cursor)} x2={x(cursor)} y1={MARGIN.top} y2={y(0)} />
        )}
        {series.map(({ points, className }) => (
          <path class={className} d={path(points) ?? ''} />
        ))}
      </svg>
    </figure>
  );
}
