import type { VNode } from 'preact';
import { metric } from '../state/file';
import { chosenEps, chosenK, chosenUnit, eps, k, radius, setRadius, unit } from '../state/options';
import { canGoBack, canGoForward, go } from '../state/query';
import { DistanceField } from './distance-field';
import { IconButton, NumberField, Select } from './fields';
import { SearchBox } from './search-box';

const UNITS = [
  ['auto', 'km'],
  ['m', 'm'],
  ['mi', 'miles'],
] as const;

export function QueryBar(): VNode {
  return (
    <div class="bar" role="search">
      <span class="finder">
        <IconButton
          icon="arrow-left"
          label="Back"
          disabled={!canGoBack.value}
          onClick={() => go(-1)}
        />
        <IconButton
          icon="arrow-right"
          label="Forward"
          disabled={!canGoForward.value}
          onClick={() => go(1)}
        />
        <SearchBox />
      </span>
      <NumberField
        label="k"
        hint="How many neighbors. Left empty beside a radius, it finds all within it."
        whole
        value={chosenK.value}
        placeholder={String(k.value ?? 'all')}
        onCommit={(value) => (chosenK.value = value)}
      />
      <DistanceField
        label="Radius"
        hint="The greatest distance, inclusive."
        value={radius.value}
        placeholder="any"
        onCommit={setRadius}
      />
      {metric.value === 'great-circle' && (
        <Select
          label="Unit"
          hideLabel
          value={unit.value === 'km' ? 'auto' : unit.value}
          options={[...UNITS]}
          onPick={(picked) => (chosenUnit.value = picked)}
        />
      )}
      <NumberField
        label="ε"
        hint="A neighbor may be up to 1 + ε times as far as the true one. 0 is exact."
        value={chosenEps.value}
        placeholder={String(eps.value)}
        onCommit={(value) => (chosenEps.value = value)}
      />
    </div>
  );
}
