import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Answer, Neighbor, ShownRow } from '../../../src/protocol/panel';
import { goToRow, outdated, revealResult, spotlight } from '../../state/answers';
import { coordinateNames } from '../../state/file';
import { showDistance } from '../../state/options';
import { Icon } from '../icon';
import { percent } from '../words';

export function QueryRow({ answer, span }: { answer: Answer; span: number }): VNode {
  const { origin, target } = answer;
  const mark = (
    <td class="numeric">
      <span class="query-mark" role="img" aria-label="Query" />
    </td>
  );
  if (!origin) {
    const text = 'at' in target ? target.at : 'values' in target ? target.values.join(', ') : '';
    return (
      <tr class="query">
        {mark}
        <th scope="row" colSpan={span - 1} class="label">
          {text}
        </th>
      </tr>
    );
  }
  return (
    <tr class="query" onClick={() => revealResult(origin.row)}>
      {mark}
      <th scope="row" class="label">
        <Label row={origin} />
      </th>
      <td />
      <td />
      <Cells row={origin} />
    </tr>
  );
}

export function NeighborRow({ neighbor, span }: { neighbor: Neighbor; span: number }): VNode {
  const { rank, row, label, distance, position, causes } = neighbor;
  const open = useSignal(false);
  const light = (): void => void (spotlight.value = position);
  const dim = (): void => void (spotlight.value = undefined);
  const only = (action: () => void) => (event: Event) => {
    event.stopPropagation();
    action();
  };
  useEffect(() => dim, [neighbor]);
  return (
    <>
      <tr
        class="neighbor"
        onClick={() => revealResult(row)}
        onPointerEnter={light}
        onPointerLeave={dim}
        onFocusIn={light}
        onFocusOut={dim}
      >
        <td class="numeric muted">{rank}</td>
        <th scope="row" class="label">
          <span>
            <Label row={neighbor} />
            <button
              class="icon"
              data-part="next"
              title="Find its neighbors"
              aria-label={`Find the neighbors of ${label}`}
              disabled={outdated.value}
              onClick={only(() => goToRow(row))}
            >
              <Icon name="target" />
            </button>
          </span>
        </th>
        <td class="numeric distance" title={String(distance)}>
          {showDistance(distance)}
        </td>
        <td>
          {causes.length === 0 ? (
            <span class="muted">same position</span>
          ) : (
            <button
              class="cause"
              data-part="cause"
              aria-expanded={open.value}
              onClick={only(() => (open.value = !open.value))}
            >
              <Cause {...causes[0]} />
            </button>
          )}
        </td>
        <Cells row={neighbor} />
      </tr>
      {open.value && (
        <tr class="causes">
          <td />
          <td colSpan={span - 1}>
            <ul aria-label={`What makes up the distance to ${label}`}>
              {causes.map((cause) => (
                <li class="cause">
                  <Cause {...cause} />
                </li>
              ))}
            </ul>
          </td>
        </tr>
      )}
    </>
  );
}

/** Its click is the row's. It is a button so that the keyboard can reach it. */
function Label({ row }: { row: ShownRow }): VNode {
  return (
    <button class="clipped" data-part="label" title={`Show line ${row.line}`}>
      {row.label}
    </button>
  );
}

function Cause({ column, share }: Neighbor['causes'][number]): VNode {
  return (
    <>
      <span class="meter">
        <span style={{ width: percent(share) }} />
      </span>
      <span class="share muted">{percent(share)}</span>{' '}
      <span class="clipped">{coordinateNames.value[column]}</span>
    </>
  );
}

function Cells({ row }: { row: ShownRow }): VNode {
  return (
    <>
      <td class="numeric muted row-number">{row.row}</td>
      {row.cells.map((cell) => (
        <td class="cell" title={cell}>
          {cell}
        </td>
      ))}
    </>
  );
}
