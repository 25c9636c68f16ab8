import type { VNode } from 'preact';
import { act, actionProblem, file } from '../state/file';
import { JobLine } from './jobs';
import { Alert } from './problem';

/** Why there is no current index, and what to do about it. */
export function FileStatus(): VNode | null {
  const state = file.value?.state ?? { status: 'idle' };
  const load = (
    <button class="link" onClick={() => act('load', {})}>
      Read it again
    </button>
  );
  const choose = (
    <button class="link" onClick={() => act('chooseColumns', {})}>
      Choose columns…
    </button>
  );
  switch (state.status) {
    case 'ready':
      return actionProblem.value ? <Alert>{actionProblem.value}</Alert> : null;
    case 'idle':
      return (
        <p class="note" role="status">
          Opening the file…
        </p>
      );
    case 'outdated':
      return (
        <p class="note" role="status">
          Updating the index…
        </p>
      );
    case 'loading':
      return <JobLine job={{ ...state, cancel: () => act('cancelLoad', {}) }} />;
    case 'cancelled':
      return <Alert>Indexing was cancelled. {load}</Alert>;
    case 'needs-columns':
      return (
        <Alert>
          {state.message} {choose}
        </Alert>
      );
    case 'failed':
      return (
        <Alert>
          {state.message} {load} {choose}
        </Alert>
      );
  }
}
