import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { act, summary } from '../state/file';
import { question } from '../state/resource';
import { tab } from '../state/tabs';
import { Problem } from './problem';
import { count } from './words';

const PAGE = 200;

const limit = signal(PAGE);
const skipped = question('skipped', () =>
  tab.value === 'skipped' ? { limit: limit.value } : undefined,
);

export function SkippedTab(): VNode {
  const rows = skipped.ofThisVersion.value ?? [];
  const total = summary.value?.skipped ?? 0;
  if (total === 0) return <p class="empty">No row was skipped.</p>;
  return (
    <>
      <Problem of={skipped} />
      <ul class="skipped" aria-label="Skipped rows">
        {rows.map(({ row, line, reason }) => (
          <li>
            <button class="link" onClick={() => act('reveal', { row, focus: true })}>
              Line {line}
            </button>{' '}
            <span>{reason}</span>
          </li>
        ))}
      </ul>
      {rows.length > 0 && rows.length < total && (
        <p class="muted">
          The first {count(rows.length)} of {count(total)}.{' '}
          {rows.length === limit.value && (
            <button class="link" onClick={() => (limit.value += PAGE)}>
              Show more
            </button>
          )}
        </p>
      )}
    </>
  );
}
