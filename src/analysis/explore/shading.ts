import { InputError } from '../../core/errors';
import type { Monitor } from '../../core/monitor';
import { cellNumber, forEachRow } from '../../table/rows';
import { withSource } from '../../table/sources';
import type { Dataset } from '../dataset';
import { shorten } from './answers';

export interface Shading {
  /** For each row from 0. A category's rank from 1, or 1 to 255 along a range; 0 for the rest. */
  shades: Uint8Array;
  legend: (
    | { kind: 'categories'; names: string[] }
    /** `clipped` tells, for each end, whether values lie past it. */
    | { kind: 'range'; least: number; most: number; clipped: [boolean, boolean] }
  ) & {
    /** What the rows of shade 0 are, if there are any. */
    rest?: string;
  };
}

/** More colors than this cannot be told apart. */
const MOST_CATEGORIES = 10;
/** Bounds the memory that a column of unique names takes. Later newcomers count as "other". */
const MOST_COUNTED = 50_000;
/** This share of the values at each end may fall off the range, so that a few cannot flatten it. */
const TAIL = 0.01;
const NO_VALUE = 'no value';

export function shadeByColumn(
  { source, table }: Dataset,
  column: number,
  monitor: Monitor,
): Shading {
  if (column >= table.names.length) throw new InputError(`There is no column ${column + 1}.`);
  const numeric = table.columns[column]?.kind === 'number';
  const values = new Float64Array(table.rowCount).fill(NaN);
  const texts = new Map<string, number>();
  const visit = (cells: string[], row: number): void => {
    if (numeric) return void (values[row - 1] = cellNumber(table, cells, column));
    const text = shorten(cells[column]?.trim() ?? '');
    if (text === '') return;
    if (!texts.has(text) && texts.size < MOST_COUNTED) texts.set(text, texts.size);
    values[row - 1] = texts.get(text) ?? NaN;
  };
  withSource(source, (opened) => forEachRow(opened, table, 1, table.rowCount, visit, monitor));
  return numeric ? shadeByNumbers(values) : shadeByCategories(values, [...texts.keys()]);
}

/** NaN is no value. A few whole numbers are taken as classes, and anything else as a range. */
export function shadeByNumbers(values: Float64Array): Shading {
  const sorted = values.filter((value) => !Number.isNaN(value)).sort();
  const rest = sorted.length < values.length ? NO_VALUE : undefined;
  const distinct = sorted.filter((value, i) => value !== sorted[i - 1]);
  if (
    distinct.length <= 1 ||
    (distinct.length <= MOST_CATEGORIES && distinct.every(Number.isInteger))
  ) {
    return {
      shades: Uint8Array.from(values, (value) => distinct.indexOf(value) + 1),
      legend: { kind: 'categories', names: Array.from(distinct, String), rest },
    };
  }
  const ends = [sorted[0], sorted[sorted.length - 1]];
  const inner = [TAIL, 1 - TAIL].map((share) => sorted[Math.round(share * (sorted.length - 1))]);
  const outlying = inner[1] > inner[0] && ends[1] - ends[0] > 1.5 * (inner[1] - inner[0]);
  const [least, most] = outlying ? inner : ends;
  const shades = new Uint8Array(values.length);
  values.forEach((value, i) => {
    const fraction = Math.max(0, Math.min(1, (value - least) / (most - least)));
    if (!Number.isNaN(value)) shades[i] = 1 + Math.round(254 * fraction);
  });
  return {
    shades,
    legend: { kind: 'range', least, most, clipped: [least > ends[0], most < ends[1]], rest },
  };
}

/** `codes` are places in `names`. The commonest names get the colors. */
function shadeByCategories(codes: Float64Array, names: string[]): Shading {
  const counts = new Uint32Array(names.length);
  for (const code of codes) if (code >= 0) counts[code]++;
  const top = [...names.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, MOST_CATEGORIES);
  const shades = new Uint8Array(codes.length).map((_, i) => top.indexOf(codes[i]) + 1);
  const rest = names.length > top.length ? 'other' : shades.includes(0) ? NO_VALUE : undefined;
  return { shades, legend: { kind: 'categories', names: top.map((code) => names[code]), rest } };
}
