import { useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { goToRow } from '../state/answers';
import { metric } from '../state/file';
import { lookUp } from '../state/query';
import { matches, type Suggestion, suggestions, typed } from '../state/suggestions';

function accept({ target }: Suggestion): void {
  typed.value = '';
  if ('row' in target) goToRow(target.row);
  else lookUp([target]);
}

/** One box for a label, a row number or coordinates. */
export function SearchBox(): VNode {
  const active = useSignal(0);
  const focused = useSignal(false);
  const entered = useSignal(false);
  const options = suggestions.value;
  const open = focused.value && typed.value.trim() !== '';

  // Enter may come before the matches do, and must then wait for them.
  useSignalEffect(() => {
    if (!entered.value || !matches.current.value) return;
    entered.value = false;
    const chosen = suggestions.value[active.value];
    if (chosen) accept(chosen);
  });

  const press = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && options.length > 0)
      active.value = (active.value + step + options.length) % options.length;
    else if (event.key === 'Enter') entered.value = open;
    else if (event.key === 'Escape') typed.value = '';
    else return;
    event.preventDefault();
  };

  return (
    <span class="search-box">
      <input
        role="combobox"
        aria-label="Find a label, row or coordinates"
        aria-autocomplete="list"
        aria-controls="suggestions"
        aria-expanded={open}
        aria-activedescendant={open ? `suggestion-${active.value}` : undefined}
        placeholder={`Label, row number or ${metric.value === 'great-circle' ? 'lat, lon' : 'coordinates'}`}
        value={typed.value}
        onInput={({ currentTarget }) => {
          entered.value = false;
          active.value = 0;
          typed.value = currentTarget.value;
        }}
        onKeyDown={press}
        onFocus={() => (focused.value = true)}
        onBlur={() => (focused.value = false)}
      />
      {open && (
        <ul
          id="suggestions"
          role="listbox"
          aria-label="Matches"
          onMouseDown={(event) => event.preventDefault()}
        >
          {options.map((option, i) => (
            <li
              id={`suggestion-${i}`}
              role="option"
              aria-selected={i === active.value}
              onClick={() => accept(option)}
            >
              <span class="clipped">{option.title}</span> <span class="muted">{option.detail}</span>
            </li>
          ))}
          {options.length === 0 && (
            <li class="muted">
              {matches.problem.value ??
                (matches.current.value ? 'No label matches.' : 'Searching…')}
            </li>
          )}
        </ul>
      )}
    </span>
  );
}
