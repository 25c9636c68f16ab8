import type { VNode } from 'preact';
import { answers, isAnswer, outcomes, outdated } from '../../state/answers';
import { act, file } from '../../state/file';
import { query } from '../../state/query';
import { IconButton } from '../fields';
import { Problem } from '../problem';
import { count, countOf } from '../words';
import { ResultsTable } from './results-table';

export function ResultsTab(): VNode {
  const last = answers.last.value;
  if (!query.value) {
    const ways = file.value?.hiddenFromEditor ? 'Click' : 'Put the cursor on a row, click';
    return <p class="empty">{ways} a point, or search above to see the nearest rows.</p>;
  }
  if (answers.problem.value) return <Problem of={answers} />;
  if (!last) return <p class="empty">Searching…</p>;

  const found = outcomes.value.filter(isAnswer);
  const total = (of: (answer: (typeof found)[number]) => number): number =>
    found.reduce((sum, answer) => sum + of(answer), 0);
  const [all, shown] = [
    total((answer) => answer.total),
    total(({ neighbors }) => neighbors.length),
  ];
  const { targets, search } = last.input;
  const unusable = outdated.value || all === 0;
  return (
    <>
      <div class="bar">
        <p role="status" class="tally">
          {outdated.value && <strong class="badge">Outdated</strong>} {countOf(all, 'neighbor')}
          {targets.length > 1 && ` of ${targets.length} rows`}
          {shown < all && `, the nearest ${count(shown)} shown`}
          <span class="muted">
            {' · '}
            {search.eps > 0 ? `ε = ${search.eps}` : 'exact'} · visited{' '}
            {countOf(
              total(({ visited }) => visited.nodes),
              'node',
            )}
            ,{' '}
            {countOf(
              total(({ visited }) => visited.leaves),
              'leaf',
              'leaves',
            )}
            ,{' '}
            {countOf(
              total(({ visited }) => visited.points),
              'point',
            )}
          </span>
        </p>
        <span class="end">
          <IconButton
            icon="copy"
            label="Copy the results"
            disabled={unusable}
            onClick={() => act('copyResults', { targets, search }, last.version)}
          />
          <IconButton
            icon="save-as"
            label="Export the results…"
            disabled={unusable}
            onClick={() => act('exportResults', { targets, search }, last.version)}
          />
        </span>
      </div>
      <ResultsTable />
    </>
  );
}
