import { isMissing, looksNumeric } from '../cells/numbers';
import { asPoint } from '../cells/points';
import { isBlank } from '../row-kinds';
import { COMMENT_MARK } from '../text/records';
import type { SampleRecord } from './sample';

/** What the regular rows of a sample have in common, before anything is known of a header. */
export interface Shape {
  width: number;
  /** By column, whether it holds numbers or points. */
  valued: boolean[];
  /** How many digits stand in number cells of regular rows: the right separator has the most. */
  digits: number;
  /** The share of records that have the regular width. */
  regularity: number;
}

const JUDGED_CELLS = 6000;

export function holdsValue(cell: string): boolean {
  return looksNumeric(cell) || asPoint(cell) !== undefined;
}

export function holdsText(cell: string): boolean {
  return !isMissing(cell) && !holdsValue(cell);
}

export function isComment({ cells }: SampleRecord): boolean {
  return COMMENT_MARK.test(cells[0]);
}

export function shapeOf(records: SampleRecord[]): Shape {
  const filled = records.filter(({ cells }) => !isBlank(cells));
  const uncommented = filled.filter((record) => !isComment(record));
  // Where every row starts with "#", that is how the file writes its first column.
  const judged = lastCells(uncommented.length > 1 ? uncommented : filled);
  const groups = new Map<number, { rows: string[][]; valuedRows: string[][]; digits: number }>();
  for (const cells of judged) {
    const group = groups.get(cells.length) ?? { rows: [], valuedRows: [], digits: 0 };
    groups.set(cells.length, group);
    const digits = cells.reduce((sum, cell) => sum + valueDigits(cell, cells.length), 0);
    group.rows.push(cells);
    if (digits > 0) group.valuedRows.push(cells);
    group.digits += digits;
  }
  const weight = ({ rows, valuedRows }: { rows: string[][]; valuedRows: string[][] }): number =>
    (valuedRows.length + rows.length / 2) * Math.min(rows[0].length, 3);
  const [best] = [...groups.values()].sort(
    (a, b) =>
      Math.sign(b.digits) - Math.sign(a.digits) || weight(b) - weight(a) || b.digits - a.digits,
  );
  if (!best) return { width: 0, valued: [], digits: 0, regularity: 0 };
  const valued = best.rows[0].map((_, column) => {
    const cells = best.valuedRows.map((row) => row[column]).filter((cell) => !isMissing(cell));
    return cells.length > 0 && 2 * cells.filter(holdsValue).length >= cells.length;
  });
  const regularity = best.rows.length / judged.length;
  return { width: valued.length, valued, digits: best.digits / judged.length, regularity };
}

/** The last records are the least likely to be a preamble. */
function lastCells(records: SampleRecord[]): string[][] {
  const count = Math.min(100, Math.ceil(JUDGED_CELLS / (records.at(-2)?.cells.length ?? 1)));
  return records.slice(-Math.max(count, 3)).map(({ cells }) => cells);
}

function valueDigits(cell: string, width: number): number {
  const point = asPoint(cell);
  // A line that was left whole, or cut in the wrong place, also looks like a bare point.
  const weight =
    point && point.form !== 'bare' ? 1 : width === 1 ? 0 : point ? 0.6 : Number(looksNumeric(cell));
  return weight && weight * cell.replace(/[^\d０-９]/g, '').length;
}
