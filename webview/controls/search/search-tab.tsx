import type { VNode } from 'preact';
import { answers, isAnswer, outcomes, outdated } from '../../state/answers';
import { Problem } from '../problem';
import { EpsControls } from './eps-controls';
import { TracePlayer } from './trace-player';

export function SearchTab(): VNode {
  if (answers.problem.value) return <Problem of={answers} />;
  if (!outcomes.value.some(isAnswer)) {
    return <p class="empty">Look up a row or a position to watch the search for its neighbors.</p>;
  }
  if (outdated.value) return <p class="empty">Waiting for the new index…</p>;
  return (
    <>
      {outcomes.value.length > 1 && <p class="muted">Showing the first of the selected rows.</p>}
      <TracePlayer />
      <EpsControls />
    </>
  );
}
