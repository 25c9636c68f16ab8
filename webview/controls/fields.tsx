import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './icon';

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, disabled, onClick }: IconButtonProps): VNode {
  return (
    <button class="icon" title={label} aria-label={label} disabled={disabled} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

interface SelectProps<T> {
  label: string;
  hideLabel?: boolean;
  value: T;
  options: (readonly [value: T, text: string])[];
  onPick: (value: T) => void;
}

export function Select<T>({ label, hideLabel, value, options, onPick }: SelectProps<T>): VNode {
  return (
    <label class="field">
      {!hideLabel && label}
      <select
        aria-label={label}
        onChange={({ currentTarget }) => onPick(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([option, text]) => (
          <option selected={option === value}>{text}</option>
        ))}
      </select>
    </label>
  );
}

export interface NumberFieldProps {
  label: string;
  hint: string;
  value: number | undefined;
  placeholder?: string;
  /** Whole numbers start at 1, and others at 0. */
  whole?: boolean;
  /** Gets undefined when the field is emptied. */
  onCommit: (value: number | undefined) => void;
}

const DECIMAL = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const LARGEST_WHOLE = 1e9;

/** Commits on Enter or on leaving. Text that is no fitting number stays, marked, and is not used. */
export function NumberField({
  label,
  hint,
  value,
  placeholder,
  whole,
  onCommit,
}: NumberFieldProps): VNode {
  const draft = useSignal<string | undefined>(undefined);
  const refused = useSignal(false);
  const commit = (): void => {
    const text = draft.value?.trim();
    if (text === undefined) return;
    const number = DECIMAL.test(text) ? Number(text) : NaN;
    const fits = whole
      ? Number.isInteger(number) && number >= 1 && number <= LARGEST_WHOLE
      : Number.isFinite(number);
    refused.value = text !== '' && !fits;
    if (refused.value) return;
    draft.value = undefined;
    onCommit(text === '' ? undefined : number);
  };
  return (
    <label class="field" title={hint}>
      {label}
      <input
        class={whole ? 'number whole' : 'number'}
        inputMode="decimal"
        aria-label={label}
        aria-invalid={refused.value}
        value={draft.value ?? (value === undefined ? '' : String(value))}
        placeholder={placeholder}
        onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
        onKeyDown={({ key }) => key === 'Enter' && commit()}
        onBlur={commit}
      />
      {refused.value && (
        <span class="refusal" role="alert">
          {whole ? 'Use a whole number from 1.' : 'Use a number from 0, such as 2.5.'}
        </span>
      )}
    </label>
  );
}

interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  /** The value in words, shown beside the slider. */
  text: string;
  onSlide: (value: number) => void;
}

export function Slider({ label, value, min, max, text, onSlide }: SliderProps): VNode {
  return (
    <label class="field slider">
      {label}
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text}
        min={min}
        max={max}
        value={value}
        onInput={({ currentTarget }) => onSlide(currentTarget.valueAsNumber)}
      />
      <span class="reading">{text}</span>
    </label>
  );
}

/** Named figures, side by side. */
export function Figures({
  label,
  items,
}: {
  label: string;
  items: [string, ComponentChildren][];
}): VNode {
  return (
    <dl class="figures" aria-label={label}>
      {items.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
