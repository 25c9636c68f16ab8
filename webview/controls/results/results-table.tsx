import type { VNode } from 'preact';
import type { Outcome } from '../../../src/protocol/panel';
import { answers, isAnswer, outcomes, outdated } from '../../state/answers';
import { Icon } from '../icon';
import { Alert } from '../problem';
import { NeighborRow, QueryRow } from './result-rows';
import { sortBy, sorted, sorting, type SortKey } from './sorting';

const FIXED_COLUMNS = 5;

export function ResultsTable(): VNode {
  const headings = outcomes.value.find(isAnswer)?.headings ?? [];
  return (
    <div class={outdated.value ? 'scroller outdated' : 'scroller'}>
      <table
        class="results"
        aria-label="Nearest rows"
        aria-busy={answers.busy.value}
        onKeyDown={moveFocus}
      >
        <thead>
          <tr>
            <Heading sortKey="rank" text="#" numeric />
            <Heading sortKey="label" text="Label" />
            <Heading sortKey="distance" text="Distance" numeric />
            <th scope="col" title="The column that adds most to the distance">
              Largest part
            </th>
            <Heading sortKey="row" text="Row" numeric />
            {headings.map((name, cell) => (
              <Heading sortKey={cell} text={name} />
            ))}
          </tr>
        </thead>
        {outcomes.value.map((outcome) => (
          <Group outcome={outcome} span={FIXED_COLUMNS + headings.length} />
        ))}
      </table>
    </div>
  );
}

function Heading({
  sortKey,
  text,
  numeric,
}: {
  sortKey: SortKey;
  text: string;
  numeric?: boolean;
}): VNode {
  const { key, descending } = sorting.value;
  const order = key !== sortKey ? undefined : descending ? 'descending' : 'ascending';
  return (
    <th scope="col" class={numeric ? 'numeric' : ''} aria-sort={order}>
      <button onClick={() => sortBy(sortKey)}>
        {text}
        {order && (key !== 'rank' || descending) && (
          <Icon name={descending ? 'arrow-small-down' : 'arrow-small-up'} />
        )}
      </button>
    </th>
  );
}

function Group({ outcome, span }: { outcome: Outcome; span: number }): VNode {
  if (!isAnswer(outcome)) {
    return (
      <tbody>
        <tr>
          <td colSpan={span} class="wraps">
            <Alert>{outcome.problem}</Alert>
          </td>
        </tr>
      </tbody>
    );
  }
  return (
    <tbody>
      <QueryRow answer={outcome} span={span} />
      {sorted(outcome.neighbors).map((neighbor) => (
        <NeighborRow key={neighbor.row} neighbor={neighbor} span={span} />
      ))}
      {outcome.neighbors.length === 0 && (
        <tr>
          <td colSpan={span} class="muted">
            No other row is near enough.
          </td>
        </tr>
      )}
    </tbody>
  );
}

/** The up and down arrows move to the same button of the next row. */
function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const button = event.target as HTMLElement;
  const part = button.dataset.part;
  if (!step || !part) return;
  const peers = [...document.querySelectorAll<HTMLElement>(`.results [data-part="${part}"]`)];
  peers[peers.indexOf(button) + step]?.focus();
  event.preventDefault();
}
