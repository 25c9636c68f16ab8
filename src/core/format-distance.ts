import type { Metric } from './metric';
import { unitOf } from './space';

/** The unit that great-circle distances are shown in. `auto` is km, or m below one km. */
export type DistanceUnit = 'auto' | 'km' | 'm' | 'mi';

export const KM_PER_UNIT = { km: 1, m: 0.001, mi: 1.609344 };

export function formatDistance(distance: number, metric: Metric, unit: DistanceUnit): string {
  if (metric !== 'great-circle') return `${formatLength(distance, 4)} ${unitOf(metric)}`.trim();
  const shown = unit !== 'auto' ? unit : distance < 1 ? 'm' : 'km';
  return `${formatLength(distance / KM_PER_UNIT[shown], shown === 'm' ? 1 : 3)} ${shown}`;
}

/** Only a true zero is shown as 0. */
function formatLength(length: number, decimals: number): string {
  if (length === 0) return '0';
  if (length >= 1e12 || length < 1e-6) return length.toExponential(3);
  return length < 1 ? String(Number(length.toPrecision(4))) : length.toFixed(decimals);
}

/** A typed distance needs one unit, whatever its size. */
export function unitForTyping(unit: DistanceUnit): keyof typeof KM_PER_UNIT {
  return unit === 'auto' ? 'km' : unit;
}
