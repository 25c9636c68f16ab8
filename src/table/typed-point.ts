import { InputError } from '../core/errors';
import { parseNumber } from './cells/numbers';
import { splitPoint } from './cells/points';
import { coordinateNames } from './column-choice';
import { listNames, quote } from './errors';
import { checkPoint, explainFault } from './point-reader';
import type { DecimalMark, NumberStyle, Table } from './types';

/** Coordinates as a person types or pastes them; geographic ones are latitude, longitude. */
export function parseTypedPoint(table: Table, text: string): number[] {
  const geographic = table.reading.metric === 'great-circle';
  for (const parts of waysToSplit(text, geographic, table.decimal)) {
    if (parts.length !== table.dimension) continue;
    const values = parts.map((part, position) => parseNumber(part, styleAt(table, position, part)));
    if (!values.some(Number.isNaN)) return values;
  }
  throw new InputError(`Cannot read ${quote(text)} as ${expected(table)}.`);
}

export function checkTypedPoint(table: Table, values: number[]): void {
  if (values.length !== table.dimension || !values.every(Number.isFinite)) {
    throw new InputError(`A point here is ${expected(table)}.`);
  }
  const fault = checkPoint(table, values, 0);
  if (!fault) return;
  const order = fault.kind === 'latitude' ? ' Give latitude first, then longitude.' : '';
  throw new InputError(`Cannot search from that point: ${explainFault(table, [], fault)}.${order}`);
}

function waysToSplit(typed: string, geographic: boolean, decimal: DecimalMark): string[][] {
  const text = typed.trim();
  const point = splitPoint(text);
  if (point?.form === 'geometry')
    return [geographic ? point.parts.slice(0, 2).reverse() : point.parts];
  if (point && point.form !== 'bare') return [point.parts];
  const separators = [
    /[;\t]/,
    /,\s+/,
    /(?<=.[NS]),?\s*(?=[\d+-])/,
    /,?\s+(?=[EW]\s*\d)/,
    /\s+/,
    /,/,
  ];
  const ways = separators.map((separator) => text.split(separator));
  // "48,5,9,25" from a file with decimal commas.
  if (decimal === ',' && /^-?\d+,\d+(,-?\d+,\d+)+$/.test(text))
    ways.push(text.match(/-?\d+,\d+/g) ?? []);
  return ways;
}

function styleAt(table: Table, position: number, part: string): NumberStyle {
  if (table.reading.metric === 'great-circle') return { axis: position ? 'longitude' : 'latitude' };
  const column = table.columns[table.reading.columns[table.pointCell ? 0 : position]];
  // A typed point is a decimal point, whatever the file writes.
  return { ...column, decimal: part.includes(',') ? (column.decimal ?? table.decimal) : '.' };
}

function expected(table: Table): string {
  const { reading, dimension } = table;
  if (reading.metric === 'great-circle') return 'a latitude and a longitude, such as 48.86, 2.35';
  const columns = listNames(coordinateNames(table), 6);
  return `${dimension} ${dimension === 1 ? 'number' : 'numbers'} (${columns})`;
}
