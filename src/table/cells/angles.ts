import type { Axis } from '../types';

const PART = String.raw`(\d+(?:[.,]\d+)?)`;
const ANGLE = new RegExp(
  `^([NSEW])? ?([+-])?${PART} ?(?:°|d|deg(?:rees)?)?` +
    `(?:(?<!\\d)[ ]?${PART}|[:-]${PART})? ?['m]?` +
    `(?:(?<!\\d)[ ]?${PART}|[:-]${PART})? ?(?:"|'')? ?([NSEW])?$`,
  'i',
);

/** Decimal degrees, or degrees, minutes and seconds, with a sign or a hemisphere. Else NaN. */
export function parseAngle(text: string, axis: Axis): number {
  if (/^[+-]?\d*,\d+e[+-]?\d+$/i.test(text)) return Number(text.replace(',', '.'));
  const spelled = text
    .replace(/(?:^|\b)(north|south|east|west)$/i, (word) => word[0])
    .replace(/(\d\s?m\s?[\d.,]+)s/, '$1"')
    .replace(/\s+/g, ' ');
  const match = spelled.length < 60 ? ANGLE.exec(spelled) : null;
  if (!match) return NaN;
  const [, before, sign, degrees, minutesA, minutesB, secondsA, secondsB, after] = match;
  const minutes = minutesA ?? minutesB;
  const seconds = secondsA ?? secondsB;
  // "12m" and "12'" are lengths, and seconds never come without minutes.
  if (minutes === undefined && (seconds !== undefined || /['"m]/i.test(spelled))) return NaN;
  const parts = [degrees, minutes, seconds]
    .filter((part) => part !== undefined)
    .map((part) => Number(part.replace(',', '.')));
  const side = hemisphereSign(before ?? after ?? '', axis);
  const contradictory = (before && after) || (sign === '-' && (before ?? after) && side !== -1);
  return contradictory ? NaN : (sign === '-' ? -1 : side) * joinAngle(parts);
}

/** Unsigned degrees, minutes and seconds as degrees. Only the last part may have a fraction. */
export function joinAngle(parts: number[]): number {
  if (!parts.slice(0, -1).every(Number.isInteger)) return NaN;
  const [degrees, minutes = 0, seconds = 0] = parts;
  if (parts.length > 1 && degrees > 360) return NaN;
  return minutes < 60 && seconds <= 60 ? degrees + minutes / 60 + seconds / 3600 : NaN;
}

/** −1 for south or west, 1 for north, east or nothing, and NaN for what is not on this axis. */
export function hemisphereSign(text: string, axis: Axis): number {
  const [positive, negative] = axis === 'latitude' ? ['north', 'south'] : ['east', 'west'];
  const word = text.trim().toLowerCase();
  return positive.startsWith(word) ? 1 : negative.startsWith(word) ? -1 : NaN;
}
