import type { VNode } from 'preact';
import { describeFindings } from '../../../src/core/findings';
import { formatDistance, unitForTyping } from '../../../src/core/format-distance';
import { unitOf } from '../../../src/core/space';
import type { Question, RankedRow, Reply } from '../../../src/protocol/panel';
import { act } from '../../state/file';
import { unit } from '../../state/options';
import { lookUp } from '../../state/query';
import {
  asked,
  brush,
  formed,
  kind,
  links,
  other,
  report,
  selection,
  twoSided,
} from '../../state/table';
import { Alert, Problem } from '../problem';
import { count, countOf } from '../words';
import { Histogram } from './histogram';
import { QuestionForm } from './question-form';

const WORDS: Record<Question['kind'], { purpose: string; ranking: string; value: string }> = {
  join: {
    purpose: 'Finds the nearest rows for every row.',
    ranking: 'Farthest from a match',
    value: 'Distance',
  },
  count: {
    purpose: 'Counts the rows within a radius of every row.',
    ranking: 'Most neighbors',
    value: 'Neighbors',
  },
  duplicates: {
    purpose: 'Groups the rows that are in the same place.',
    ranking: 'Largest groups, by first row',
    value: 'Rows',
  },
  outliers: {
    purpose: 'Ranks rows by their mean distance to their nearest.',
    ranking: 'Highest scores',
    value: 'Score',
  },
};

export function TableTab(): VNode {
  const shown = report.current.value;
  const otherProblem = twoSided.value && other.value?.problem;
  const idle = `${WORDS[kind.value].purpose}${formed.value ? '' : ' Type a radius.'}`;
  return (
    <>
      <QuestionForm />
      {otherProblem && <Alert>{otherProblem}</Alert>}
      {[report, selection, links].map((resource) => (
        <Problem of={resource} />
      ))}
      {shown ? (
        <Report {...shown} />
      ) : (
        !report.problem.value && <p class="empty">{asked.value ? 'Working…' : idle}</p>
      )}
    </>
  );
}

function Report({ findings, metric, ranked, histogram }: Reply<'report'>): VNode {
  const selected = selection.ofThisVersion.value;
  const measured = findings.kind === 'join' || findings.kind === 'outliers';
  const show = (value: number): string =>
    measured ? formatDistance(value, metric, unit.value) : count(value);
  return (
    <>
      <p role="status" class="findings">
        {describeFindings(findings, metric, unit.value)}
      </p>
      <div class="bar">
        <button class="button" onClick={() => asked.value && act('exportTable', asked.value)}>
          Export…
        </button>
        {findings.kind === 'outliers' && findings.outliers > 0 && (
          <button class="link" onClick={() => (brush.value = 'outliers')}>
            Select the outliers
          </button>
        )}
        {selected && (
          <span class="selected">
            {countOf(selected.count, 'row')} selected
            {selected.rows.length < selected.count &&
              `, the first ${count(selected.rows.length)} in the editor`}
            .{' '}
            <button class="link" onClick={() => (brush.value = undefined)}>
              Clear
            </button>
          </span>
        )}
        {findings.kind === 'join' && <LinkLegend />}
      </div>
      {histogram.length > 0 && (
        <Histogram
          bins={histogram}
          unit={metric === 'great-circle' ? unitForTyping(unit.value) : unitOf(metric)}
        />
      )}
      <Ranking rows={selected?.ranked ?? ranked} words={WORDS[findings.kind]} show={show} />
    </>
  );
}

function LinkLegend(): VNode | null {
  const drawn = links.current.value;
  if (drawn === null)
    return (
      <span class="muted">The plot shows other columns than the join, so it has no links.</span>
    );
  return (
    <ul class="legend" aria-label="What the plot shows">
      <li>
        <span class="stroke best" />
        link to a match{drawn?.sampled && ' (an even sample)'}
      </li>
      {other.value && (
        <li>
          <span class="swatch other" />
          <span class="clipped">{other.value.name}</span>
        </li>
      )}
    </ul>
  );
}

interface RankingProps {
  rows: RankedRow[];
  words: { ranking: string; value: string };
  show: (value: number) => string;
}

function Ranking({ rows, words, show }: RankingProps): VNode | null {
  if (rows.length === 0) return null;
  const visit = (row: number): void => {
    lookUp([{ row }]);
    act('reveal', { row, focus: false });
  };
  return (
    <table class="grid ranking">
      <thead>
        <tr>
          <th>{words.ranking}</th>
          <th class="numeric">Row</th>
          <th class="numeric">{words.value}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ row, label, value, outlier }) => (
          <tr key={row}>
            <td>
              <button class="link clipped" onClick={() => visit(row)}>
                {label}
              </button>{' '}
              {outlier && <span class="badge">outlier</span>}
            </td>
            <td class="numeric">{row}</td>
            <td class="numeric">{show(value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
