import { extent } from 'd3-array';
import { scaleLog } from 'd3-scale';
import { line } from 'd3-shape';
import type { VNode } from 'preact';
import { GridLines, type Series, SeriesLegend } from '../chart-parts';

const [WIDTH, HEIGHT] = [230, 118];
const MARGIN = { left: 34, right: 10, top: 6, bottom: 28 };

interface LogChartProps {
  title: string;
  xTitle: string;
  series: (Series & { bare?: boolean })[];
}

/** Both axes are logarithmic, so zeros are left out. A `bare` series has no dots. */
export function LogChart({ title, xTitle, series }: LogChartProps): VNode {
  const plotted = series.map((each) => ({
    ...each,
    points: each.points.filter(
      (point): point is [number, number] => point[0] > 0 && (point[1] ?? 0) > 0,
    ),
  }));
  const all = plotted.flatMap(({ points }) => points);
  const scaleOf = (axis: 0 | 1, range: number[]): ReturnType<typeof scaleLog<number>> => {
    const [least = 1, most = 1] = extent(all, (point) => point[axis]);
    return scaleLog([least / 1.15, most * 1.15], range);
  };
  const x = scaleOf(0, [MARGIN.left, WIDTH - MARGIN.right]);
  const y = scaleOf(1, [HEIGHT - MARGIN.bottom, MARGIN.top]);
  const path = line(
    ([at]) => x(at),
    ([, value]) => y(value),
  );
  return (
    <figure class="chart log">
      <figcaption>{title}</figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`${title} by ${xTitle}. The table below has the figures.`}
      >
        <GridLines ticks={spaced(y, 16)} y={y} across={x.range()} text={tickText} />
        {spaced(x, 30).map((tick) => (
          <text x={x(tick)} y={HEIGHT - MARGIN.bottom + 12} text-anchor="middle">
            {tickText(tick)}
          </text>
        ))}
        <text x={WIDTH - MARGIN.right} y={HEIGHT - 3} text-anchor="end">
          {xTitle} →
        </text>
        {plotted.map(({ points, className, bare }) => (
          <g class={className}>
            <path class={className} d={path(points) ?? ''} />
            {!bare && points.map(([at, value]) => <circle cx={x(at)} cy={y(value)} r={2.5} />)}
          </g>
        ))}
      </svg>
      <SeriesLegend series={series} />
    </figure>
  );
}

/** The roundest ticks that are at least `gap` apart. */
function spaced(scale: ReturnType<typeof scaleLog<number>>, gap: number): number[] {
  const roundness = (tick: number): number => '125'.indexOf(tick.toExponential()[0]) >>> 0;
  const kept: number[] = [];
  for (const tick of scale.ticks().toSorted((a, b) => roundness(a) - roundness(b))) {
    if (kept.every((other) => Math.abs(scale(other) - scale(tick)) >= gap)) kept.push(tick);
  }
  return kept;
}

function tickText(tick: number): string {
  return tick >= 0.001 && tick < 1e4
    ? String(Number(tick.toPrecision(3)))
    : tick.toExponential(0).replace('+', '');
}
