import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';

interface WhereFieldProps {
  label: string;
  value: string;
  onCommit: (where: string) => void;
}

/** Text that is not in force, because it is unfinished or was refused, is marked as a draft. */
export function WhereField({ label, value, onCommit }: WhereFieldProps): VNode {
  const draft = useSignal(value);
  useEffect(() => void (draft.value = value), [value]);
  return (
    <label
      class="field where"
      title="Find only the rows that meet conditions with =, !=, <, <=, > or >=, joined by “and”."
    >
      {label}
      <input
        aria-label={label}
        class={draft.value.trim() === value.trim() ? '' : 'draft'}
        placeholder="column=text and column>number"
        spellcheck={false}
        value={draft.value}
        onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
        onChange={({ currentTarget }) => onCommit(currentTarget.value.trim())}
      />
    </label>
  );
}
