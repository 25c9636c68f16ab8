import type { VNode } from 'preact';
import { DEFAULTS } from '../../../src/core/questions';
import { act } from '../../state/file';
import { form, formed, kind, other, run, twoSided } from '../../state/table';
import { DistanceField } from '../distance-field';
import { NumberField, type NumberFieldProps, Select } from '../fields';
import { Icon } from '../icon';
import { WhereField } from '../where-field';

const KINDS = [
  ['join', 'Nearest join'],
  ['count', 'Count within a radius'],
  ['duplicates', 'Duplicates'],
  ['outliers', 'Outliers'],
] as const;

type NumberName = Exclude<keyof typeof form.value, 'where'>;

function bound(
  name: NumberName,
  placeholder: string | number,
): Pick<NumberFieldProps, 'value' | 'placeholder' | 'onCommit'> {
  return {
    value: form.value[name],
    placeholder: String(placeholder),
    onCommit: (value) => (form.value = { ...form.value, [name]: value }),
  };
}

const FIELDS = {
  join: () => (
    <>
      <NumberField
        label="Matches"
        hint="How many for each row."
        whole
        {...bound('joinK', DEFAULTS.joinK)}
      />
      <DistanceField
        label="Up to"
        hint="The greatest distance of a match."
        {...bound('maxDistance', 'any')}
      />
    </>
  ),
  count: () => (
    <DistanceField label="Within" hint="The radius, inclusive." {...bound('radius', '')} />
  ),
  duplicates: () => (
    <DistanceField
      label="Tolerance"
      hint="Rows this close are linked, and chains of links make a group."
      {...bound('tolerance', DEFAULTS.tolerance)}
    />
  ),
  outliers: () => (
    <>
      <NumberField
        label="Neighbors"
        hint="A row’s score is its mean distance to this many."
        whole
        {...bound('outlierK', DEFAULTS.outlierK)}
      />
      <NumberField
        label="Past σ"
        hint="An outlier’s score is this many standard deviations past the mean."
        {...bound('sigma', DEFAULTS.sigma)}
      />
    </>
  ),
};

export function QuestionForm(): VNode {
  const Fields = FIELDS[kind.value];
  return (
    <div class="bar" role="group" aria-label="A question about every row">
      <Select
        label="Question"
        hideLabel
        value={kind.value}
        options={[...KINDS]}
        onPick={(picked) => (kind.value = picked)}
      />
      {twoSided.value && (
        <button class="chip" title="Choose the file to search" onClick={() => act('pickOther', {})}>
          <span class="clipped">in {other.value?.name ?? 'this file'}</span>{' '}
          <Icon name="chevron-down" />
        </button>
      )}
      <Fields />
      {twoSided.value && other.value && (
        <WhereField
          label="Matches where"
          value={form.value.where ?? ''}
          onCommit={(where) => (form.value = { ...form.value, where })}
        />
      )}
      <button class="button" aria-disabled={!formed.value} onClick={run}>
        Run
      </button>
    </div>
  );
}
