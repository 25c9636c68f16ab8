import type { DecimalMark, NumberStyle } from '../types';
import { parseAngle } from './angles';

const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const [SPACE, MINUS, COMMA, POINT, ZERO] = [...' -,.0'].map((character) => character.charCodeAt(0));

const PLAIN = /^-?[\d.,]*$/;
const WITH_POINT = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const WITH_COMMA = /^[+-]?\d*,\d+(e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}(?:([,.' ])\d{3}(?:\1\d{3})*|(?:,\d\d)+,\d{3})(?:([.,])\d+)?$/;
const TWO_READINGS = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;
const MISSING =
  /^(|n\.?\/?[ad]\.?|[+-]?(nan|inf|infinity|∞)|null|none|nil|missing|<na>|\\n|[-–—?.*]+|#(n\/a|[a-z/0]+[!?]))$/i;
const UNIT =
  /^[$€£¥]|(?<=[\d ])([$€£¥%]|[kcmµn]?m|ft|mi|in|[km]?g|lbs?|m?s|min|h|°[CF]|m?[lL]|km\/h|m\/s|USD|EUR)$/;
/** No number is written this long, and the patterns above stay quick below it. */
const LONGEST_NUMBER = 400;

/** The cell's value. NaN if it is missing, is no number, or has two readings in this style. */
export function parseNumber(cell: string, style: NumberStyle): number {
  // Nearly every cell is a plain decimal. Up to 15 digits, one division rounds it correctly.
  let first = 0;
  while (first < cell.length && cell.charCodeAt(first) === SPACE) first++;
  const negative = first < cell.length && cell.charCodeAt(first) === MINUS;
  if (negative) first++;
  let mantissa = 0;
  let markAt = -1;
  for (let i = first; i < cell.length; i++) {
    const code = cell.charCodeAt(i);
    if (code >= ZERO && code <= ZERO + 9) mantissa = mantissa * 10 + (code - ZERO);
    else if (markAt < 0 && (code === POINT || code === COMMA)) markAt = i;
    else return parseWritten(cell, style);
  }
  const decimals = markAt < 0 ? 0 : cell.length - 1 - markAt;
  const digits = cell.length - first - (markAt < 0 ? 0 : 1);
  if (digits === 0 || markAt === cell.length - 1) return parseWritten(cell, style);
  if (decimals === 3 && cell[markAt] !== style.decimal) return parseWritten(cell, style);
  if (digits > 15) return finite(Number(cell[markAt] === ',' ? cell.replace(',', '.') : cell));
  return (negative ? -mantissa : mantissa) / POWERS_OF_TEN[decimals];
}

function parseWritten(cell: string, { decimal, unit, axis }: NumberStyle): number {
  if (decimal === '.' && WITH_POINT.test(cell)) return finite(Number(cell));
  const text = plainForm(cell, unit);
  // No angle reaches a thousand degrees, so a mark in one is always a decimal mark.
  if (axis) return WITH_POINT.test(text) ? finite(Number(text)) : parseAngle(text, axis);
  const mark = markShownBy(text) ?? decimal;
  if (mark === undefined) return whole(text);
  const digits = GROUPED.test(text) ? text.replace(mark === '.' ? /[,' ]/g : /[.' ]/g, '') : text;
  const standard = WITH_COMMA.test(digits) ? digits.replace(',', '.') : digits;
  return WITH_POINT.test(standard) ? finite(Number(standard)) : NaN;
}

/** A number that needs no decimal mark, perhaps grouped by spaces or apostrophes. */
function whole(text: string): number {
  const digits = GROUPED.test(text) ? text.replace(/[' ]/g, '') : text;
  return /^[+-]?\d+(e[+-]?\d+)?$/i.test(digits) ? finite(Number(digits)) : NaN;
}

/** The cell without typographic signs, Fortran's D, accountants' negatives or its unit. */
function plainForm(cell: string, unit?: string): string {
  if (cell.length > LONGEST_NUMBER) return '';
  if (PLAIN.test(cell)) return cell;
  const bare = unit && unitOfCell(cell) === unit ? cell.trim().replace(UNIT, '') : cell;
  return bare
    .replace(/[º˚]/g, '°')
    .replace(/[’‘´′]/g, "'")
    .replace(/[”“″]/g, '"')
    .replace(/[−–‒]/g, '-')
    .replace(/[\uff01-\uff5e\u00a0\u2009\u202f]/g, (wide) => wide.normalize('NFKC'))
    .trim()
    .replace(/(?<=\d)D(?=[+-]\d+$)/, 'e')
    .replace(/^\((\d[\d.,]*)\)$|^(\d[\d.,]*)-$/, '-$1$2')
    .replace(/^([\d.,+-]+) ?°$/, '$1');
}

function markShownBy(text: string): DecimalMark | undefined {
  if (TWO_READINGS.test(text)) return undefined;
  const grouped = GROUPED.exec(text);
  if (grouped) {
    const [, group = ',', mark] = grouped;
    if (mark) return mark as DecimalMark;
    return group === ',' ? '.' : group === '.' ? ',' : undefined;
  }
  if (WITH_COMMA.test(text)) return ',';
  return text.includes('.') && WITH_POINT.test(text) ? '.' : undefined;
}

/** The decimal mark that this cell proves its column to have, if it proves one. */
export function provenMark(cell: string, unit?: string): DecimalMark | undefined {
  return markShownBy(plainForm(cell, unit));
}

/** The mark in a number such as 1,234, which could be either kind. */
export function ambiguousMark(cell: string, unit?: string): DecimalMark | undefined {
  return TWO_READINGS.exec(plainForm(cell, unit))?.[1] as DecimalMark | undefined;
}

export function unitOfCell(cell: string): string | undefined {
  return PLAIN.test(cell) ? undefined : UNIT.exec(cell.trim())?.[0];
}

/** Whether the cell is a number under some convention, whichever its column turns out to have. */
export function looksNumeric(cell: string): boolean {
  if (!/[\d０-９]/.test(cell)) return false;
  if (!Number.isNaN(parseNumber(cell, { decimal: '.', unit: unitOfCell(cell) }))) return true;
  return (
    /[°º˚]|\d[.,]\d+ ?[NSEW]\s*$|\d[ :]\d+ ?[NSEW]\s*$|^\s*[NSEW] ?\d+[.,]\d/.test(cell) &&
    isAngle(cell)
  );
}

function isAngle(cell: string): boolean {
  const axes = ['latitude', 'longitude'] as const;
  return axes.some((axis) => !Number.isNaN(parseNumber(cell, { axis })));
}

export function isMissing(cell: string): boolean {
  return MISSING.test(cell.trim());
}

function finite(value: number): number {
  return Number.isFinite(value) ? value : NaN;
}
