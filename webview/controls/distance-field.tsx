import type { VNode } from 'preact';
import { radiusScale } from '../state/options';
import { NumberField, type NumberFieldProps } from './fields';

/** Holds a distance in the metric's own unit, and shows it in the chosen one. */
export function DistanceField({ value, onCommit, ...props }: NumberFieldProps): VNode {
  const scale = radiusScale.value;
  // Converting units leaves noise in the last digits.
  const shown = value && scale !== 1 ? Number((value / scale).toPrecision(12)) : value;
  return (
    <NumberField {...props} value={shown} onCommit={(typed) => onCommit(typed && typed * scale)} />
  );
}
