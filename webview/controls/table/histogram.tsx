import { useSignal } from '@preact/signals';
import { max } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { VNode } from 'preact';
import type { Bin } from '../../../src/protocol/panel';
import { clamp } from '../../render/lens';
import { radiusScale, showDistance } from '../../state/options';
import { brush } from '../../state/table';
import { DistanceField } from '../distance-field';
import { brief, count } from '../words';

const [WIDTH, HEIGHT, BASE] = [460, 64, 50];
const TITLE = 'Distance to the nearest row';

/** Dragging across bars selects their rows. The two fields do the same from the keyboard. */
export function Histogram({ bins, unit }: { bins: Bin[]; unit: string }): VNode {
  const drag = useSignal<[number, number] | undefined>(undefined);
  const step = WIDTH / bins.length;
  const height = scaleLinear([0, max(bins, (bin) => bin.count) || 1], [0, BASE - 2]);
  const rangeOf = (ends: [number, number]): Omit<Bin, 'count'> => ({
    least: bins[Math.min(...ends)].least,
    most: bins[Math.max(...ends)].most,
  });
  const range = drag.value
    ? rangeOf(drag.value)
    : brush.value === 'outliers'
      ? undefined
      : brush.value;
  const binAt = ({ currentTarget, clientX }: PointerEvent): number => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    return clamp(Math.floor(((clientX - left) / width) * bins.length), 0, bins.length - 1);
  };
  const setEnds = (least: number | undefined, most: number | undefined): void => {
    brush.value = (least ?? most) === undefined ? undefined : { least: least ?? 0, most };
  };
  const labelled = (i: number): boolean =>
    i === bins.length - 1 || (i % 5 === 0 && i < bins.length - 3);

  return (
    <figure class="chart wide histogram">
      <figcaption>
        {TITLE}
        {unit && `, in ${unit}`}. Drag to select rows.
      </figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={TITLE}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          drag.value = [binAt(event), binAt(event)];
        }}
        onPointerMove={(event) => drag.value && (drag.value = [drag.value[0], binAt(event)])}
        onPointerUp={() => {
          if (drag.value) brush.value = rangeOf(drag.value);
          drag.value = undefined;
        }}
      >
        <line x2={WIDTH} y1={BASE} y2={BASE} />
        {bins.map(({ least, most, count: rows }, i) => {
          const tall = rows > 0 ? Math.max(1.5, height(rows)) : 0;
          const left = range && (least < range.least || least >= (range.most ?? Infinity));
          return (
            <g transform={`translate(${i * step} 0)`}>
              <rect
                class={left ? 'outdated' : ''}
                y={BASE - tall}
                width={step * 0.88}
                height={tall}
              >
                <title>{`${count(rows)} from ${showDistance(least)} to ${showDistance(most ?? null)}`}</title>
              </rect>
              {labelled(i) && (
                <text y={HEIGHT - 2} text-anchor={i === 0 ? 'start' : 'middle'}>
                  {brief(least / radiusScale.value)}
                  {most === undefined && '+'}
                </text>
              )}
            </g>
          );
        })}
      </svg>
      <div class="bar">
        <DistanceField
          label="From"
          hint="Select rows whose nearest is at least this far."
          value={range?.least}
          placeholder="0"
          onCommit={(least) => setEnds(least, range?.most)}
        />
        <DistanceField
          label="Below"
          hint="Select rows whose nearest is closer than this."
          value={range?.most}
          placeholder="any"
          onCommit={(most) => setEnds(range?.least, most)}
        />
      </div>
    </figure>
  );
}
