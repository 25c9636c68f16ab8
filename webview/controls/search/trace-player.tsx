import { format } from 'd3-format';
import type { VNode } from 'preact';
import type { Trace, TraceStep } from '../../../src/protocol/panel';
import { summary } from '../../state/file';
import { eps, radiusScale, showDistance } from '../../state/options';
import {
  frameSearch,
  playing,
  steps,
  stepTo,
  taken,
  togglePlaying,
  trace,
} from '../../state/trace';
import { Figures, IconButton, Slider } from '../fields';
import type { Series } from '../chart-parts';
import { LineChart } from '../line-chart';
import { Problem } from '../problem';
import { count, countOf } from '../words';

export function TracePlayer(): VNode {
  const recorded = trace.ofThisVersion.value;
  const total = steps.value.length;
  const step = steps.value[taken.value - 1];
  if (trace.problem.value) return <Problem of={trace} />;
  if (!recorded) return <p class="empty">Tracing the search…</p>;
  if (!step) return <p class="empty">No cell lies within the radius, so the search visits none.</p>;
  const sofar = steps.value.slice(0, taken.value);
  return (
    <section aria-label="Priority search">
      <div class="bar">
        <span>
          <IconButton
            icon="chevron-left"
            label="Previous step"
            disabled={taken.value <= 1}
            onClick={() => stepTo(taken.value - 1)}
          />
          <IconButton
            icon={playing.value ? 'debug-pause' : 'play'}
            label={playing.value ? 'Pause' : 'Play'}
            onClick={togglePlaying}
          />
          <IconButton
            icon="chevron-right"
            label="Next step"
            disabled={taken.value >= total}
            onClick={() => stepTo(taken.value + 1)}
          />
        </span>
        <Slider
          label="Step"
          min={1}
          max={total}
          value={taken.value}
          text={`${taken.value} of ${count(recorded.stepCount)}`}
          onSlide={stepTo}
        />
        <IconButton icon="screen-full" label="Zoom to the visited cells" onClick={frameSearch} />
      </div>
      <Figures
        label="This step"
        items={[
          ['Cell at', showDistance(step.distance)],
          ['Holds', countOf(step.points, 'point')],
          ['Best δ', showDistance(step.best)],
          ['Stop past', showDistance(step.stopAt)],
          ['Non-empty cells', count(sofar.filter(({ points }) => points > 0).length)],
        ]}
      />
      {total > 1 && (
        <LineChart title="Distance by step" series={seriesOf(steps.value)} cursor={taken.value} />
      )}
      <p role="status" aria-label="Cells visited">
        {conclusion(recorded)}
      </p>
    </section>
  );
}

function seriesOf(all: TraceStep[]): Series[] {
  const along = (key: 'distance' | 'best' | 'stopAt'): Series['points'] =>
    all.map((step, i) => [i + 1, step[key] && step[key] / radiusScale.value]);
  return [
    { name: 'cell', className: 'visited', points: along('distance') },
    { name: 'δ, the k-th best', className: 'best', points: along('best') },
    { name: 'δ/(1+ε)', className: 'stop', points: along('stopAt') },
  ];
}

function conclusion({ visited, bound, stepCount, steps }: Trace): string {
  const { leaves = 0, emptyLeaves = 0 } = summary.value?.tree ?? {};
  const size = bound === null ? 'past 10³⁰⁸' : format(bound < 1e9 ? ',' : '.2~e')(bound);
  return [
    `Visited ${count(visited.leaves)} of ${countOf(leaves - emptyLeaves, 'non-empty cell')}.`,
    eps.value > 0
      ? `The bound for one neighbor, ⌈1+6d/\u2060ε⌉ᵈ, is ${size}.`
      : 'The bound on that needs ε > 0.',
    stepCount > steps.length ? `The first ${steps.length} steps are recorded.` : '',
  ].join(' ');
}
