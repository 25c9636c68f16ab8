import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './icon';

export function Alert({ children }: { children: ComponentChildren }): VNode {
  return (
    <p class="note alert" role="alert">
      <Icon name="warning" /> {children}
    </p>
  );
}

interface Retryable {
  problem: ReadonlySignal<string | undefined>;
  retry(): void;
}

/** Why a resource has no value, if it failed or was cancelled. */
export function Problem({ of }: { of: Retryable }): VNode {
  if (!of.problem.value) return <></>;
  return (
    <Alert>
      {of.problem.value}{' '}
      <button class="link" onClick={() => of.retry()}>
        Try again
      </button>
    </Alert>
  );
}
