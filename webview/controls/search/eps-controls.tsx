import { bisectCenter } from 'd3-array';
import { format } from 'd3-format';
import type { VNode } from 'preact';
import type { Accuracy } from '../../../src/protocol/panel';
import { realError, verdict, verify } from '../../state/accuracy';
import { leadAnswer } from '../../state/answers';
import { chosenEps, eps } from '../../state/options';
import { Slider } from '../fields';
import { Icon } from '../icon';
import { Alert, Problem } from '../problem';
import { countOf } from '../words';

const STOPS = [0, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10];

const finePercent = format('.2~%');

export function EpsControls(): VNode {
  const error = realError.current.value;
  const checked = verdict.current.value;
  return (
    <section class="accuracy" aria-label="Accuracy">
      <div class="bar">
        <Slider
          label="Allowed error"
          min={0}
          max={STOPS.length - 1}
          value={bisectCenter(STOPS, eps.value)}
          text={`ε = ${eps.value}`}
          onSlide={(stop) => (chosenEps.value = STOPS[stop])}
        />
        <button
          class="button"
          title="Check the answer by measuring every point"
          disabled={verdict.busy.value}
          onClick={verify}
        >
          Verify
        </button>
      </div>
      <p role="status" aria-label="Real error">
        {eps.value === 0
          ? 'The search is exact.'
          : error
            ? describe(error)
            : 'Measuring the real error…'}
      </p>
      <Problem of={realError} />
      <Problem of={verdict} />
      {checked?.holds && (
        <p role="status" class="verified" aria-label="Verdict">
          <Icon name="pass" /> Brute force over {countOf(checked.measured, 'point')} agrees
          {eps.value > 0 ? ', within ε.' : ', row for row.'}
        </p>
      )}
      {checked?.holds === false && <Alert>Brute force disagrees. {describe(checked)}</Alert>}
    </section>
  );
}

function describe({ largestError, exact, missed }: Accuracy): string {
  const shown = leadAnswer.value?.neighbors.length ?? 0;
  const missing = missed > 0 ? ` It missed ${countOf(missed, 'row')} near the radius.` : '';
  return `Real error ${finePercent(largestError)} at most, with ${exact} of ${shown} at their true rank.${missing}`;
}
