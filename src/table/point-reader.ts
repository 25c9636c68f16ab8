import { hemisphereSign, joinAngle } from './cells/angles';
import { ambiguousMark, isMissing, looksNumeric, parseNumber } from './cells/numbers';
import { splitPoint } from './cells/points';
import { quote } from './errors';
import type { Format, NumberStyle } from './types';

/** Why a row has no point. */
export type Fault =
  | { kind: 'shifted' | 'zero' }
  | { kind: 'unreadable' | 'ambiguous'; column: number }
  | { kind: 'latitude' | 'longitude'; value: number };

const PLAIN: NumberStyle = { decimal: '.' };
const DEGREES: NumberStyle[] = [
  { axis: 'latitude', ...PLAIN },
  { axis: 'longitude', ...PLAIN },
];

/** Writes the row's point to `out` from position `at`, or says why it has none. */
export function readPoint(
  format: Format,
  cells: string[],
  out: Float64Array,
  at: number,
): Fault | undefined {
  const { columns, metric } = format.reading;
  const { unitsPerDegree } = format;
  if (cells.length !== format.layout.width && hasShifted(format, cells)) return { kind: 'shifted' };
  if (format.pointCell) {
    if (!readPointCell(format, cells[columns[0]] ?? '', out, at))
      return { kind: 'unreadable', column: columns[0] };
  } else {
    for (let i = 0; i < columns.length; i++) {
      const value = cellNumber(format, cells, columns[i]);
      if (Number.isNaN(value)) return cellFault(format, cells, columns[i]);
      out[at + i] = unitsPerDegree ? value / unitsPerDegree[i] : value;
    }
  }
  return metric === 'great-circle' || metric === 'cosine' ? checkPoint(format, out, at) : undefined;
}

/** Any cell as a number, by its column's convention. NaN if it is none. */
export function cellNumber(
  format: Pick<Format, 'columns'>,
  cells: string[],
  column: number,
): number {
  const style = format.columns[column];
  const value = parseNumber(cells[column] ?? '', style);
  if (!style.parts || !style.axis) return value;
  const { minutes, seconds, hemisphere } = style.parts;
  const smaller = [minutes, seconds].filter((part) => part !== undefined);
  const size = joinAngle([
    Math.abs(value),
    ...smaller.map((part) => parseNumber(cells[part] ?? '', style)),
  ]);
  const side = hemisphere === undefined ? 1 : hemisphereSign(cells[hemisphere] ?? '', style.axis);
  return size * (value < 0 || Object.is(value, -0) ? -Math.abs(side) : side);
}

function cellFault(format: Format, cells: string[], column: number): Fault {
  const { decimal, unit } = format.columns[column];
  const ambiguous = decimal === undefined && ambiguousMark(cells[column] ?? '', unit);
  return { kind: ambiguous ? 'ambiguous' : 'unreadable', column };
}

function readPointCell(format: Format, cell: string, out: Float64Array, at: number): boolean {
  const parts = splitPoint(cell)?.parts ?? [];
  const geographic = format.reading.metric === 'great-circle';
  // A height after longitude and latitude plays no part.
  if (parts.length !== format.dimension && !(geographic && parts.length === 3)) return false;
  for (let i = 0; i < format.dimension; i++) {
    const part = parts[format.pointCell?.longitudeFirst ? 1 - i : i];
    out[at + i] = parseNumber(part, geographic ? DEGREES[i] : PLAIN);
    if (Number.isNaN(out[at + i])) return false;
  }
  return true;
}

/** What the metric asks of a point, whether it was read or typed. */
export function checkPoint(
  { reading, dimension }: Format,
  values: ArrayLike<number>,
  at: number,
): Fault | undefined {
  if (reading.metric === 'great-circle') {
    if (Math.abs(values[at]) > 90) return { kind: 'latitude', value: values[at] };
    if (Math.abs(values[at + 1]) > 360) return { kind: 'longitude', value: values[at + 1] };
  } else if (reading.metric === 'cosine') {
    for (let i = 0; i < dimension; i++) if (values[at + i] !== 0) return undefined;
    return { kind: 'zero' };
  }
  return undefined;
}

/** Whether a row with too few or too many cells may have its coordinates out of place. */
function hasShifted({ columns, reading, layout }: Format, cells: string[]): boolean {
  const last = reading.columns.reduce((a, b) => Math.max(a, b));
  if (cells.length <= last) return false;
  for (let column = 0; column <= last; column++) {
    const { kind } = columns[column];
    const numeric = !Number.isNaN(cellNumber({ columns }, cells, column));
    if (kind === 'number' && !numeric && !isMissing(cells[column])) return true;
    if (kind === 'text' && numeric && cells.length < layout.width) return true;
  }
  if (cells.length > layout.width) {
    // An extra cell among the numbers pushes one of them out at the end of their run.
    let after = last + 1;
    while (columns[after]?.kind === 'number') after++;
    return columns[last].kind !== 'point' && looksNumeric(cells[after] ?? '');
  }
  const fitsFrom = (shift: number): boolean =>
    reading.columns.every((column) => {
      const { min, max } = columns[column];
      const value = parseNumber(cells[column - shift] ?? '', columns[column]);
      return value >= min - (max - min) && value <= max + (max - min);
    });
  return !fitsFrom(0) && fitsFrom(1);
}

export function explainFault(format: Format, cells: string[], fault: Fault): string {
  const count = `${cells.length} ${cells.length === 1 ? 'cell' : 'cells'} instead of ${format.layout.width}`;
  switch (fault.kind) {
    case 'shifted':
      return `it has ${count}, so its coordinates may have shifted`;
    case 'zero':
      return 'it is a zero vector, which has no direction for cosine distance';
    case 'latitude':
      return `latitude ${fault.value} is past ±90`;
    case 'longitude':
      return `longitude ${fault.value} is past ±360`;
    case 'ambiguous':
    case 'unreadable': {
      const name = format.names[fault.column];
      const cell = cells[fault.column];
      if (cell === undefined) return `it has ${count}, and none for ${name}`;
      if (cell.trim() === '') return `${name} is empty`;
      if (isMissing(cell)) return `${name} is missing (${quote(cell)})`;
      if (format.pointCell && cell.includes('...'))
        return `${name} was saved with "..." in place of some of its numbers`;
      const expected = format.pointCell
        ? `a point of ${format.dimension} numbers`
        : format.columns[fault.column].axis
          ? `a ${format.columns[fault.column].axis}`
          : 'a number';
      return `${name} is ${quote(cell)}, which is not ${expected}`;
    }
  }
}
