import { InputError } from '../core/errors';
import { unmonitored, type Monitor } from '../core/monitor';
import { lineOfRow } from './lines';
import { explainFault, readPoint } from './point-reader';
import { isRow } from './row-kinds';
import { forEachRecord } from './text/records';
import type { Source, Table } from './types';

export { cellNumber } from './point-reader';

/** Visits the rows from `fromRow` to `toRow`, both included, keeping none in memory. */
export function forEachRow(
  source: Source,
  table: Table,
  fromRow: number,
  toRow: number,
  visit: (cells: string[], row: number) => void,
  monitor: Monitor = unmonitored,
): void {
  if (toRow < fromRow) return;
  checkRow(table, fromRow);
  checkRow(table, toRow);
  const start = table.offsets[fromRow - 1];
  const end = table.offsets[toRow] ?? source.size;
  let row = fromRow;
  forEachRecord(
    source,
    table.dialect,
    { start, end, firstLine: lineOfRow(table, fromRow) },
    (cells) => {
      if (isRow(cells, table.layout, table.dialect)) visit(cells, row++);
      return row <= toRow;
    },
    (offset) => monitor('Reading', (offset - start) / (end - start)),
  );
}

/** The cells of each row, as the file has them. */
export function readRows(source: Source, table: Table, rows: Iterable<number>): string[][] {
  const read: string[][] = [];
  for (const row of rows) forEachRow(source, table, row, row, (cells) => read.push(cells));
  return read;
}

export function checkRow({ rowCount }: Table, row: number): void {
  if (Number.isInteger(row) && row >= 1 && row <= rowCount) return;
  throw new InputError(`There is no row ${row}. Rows count from 1 to ${rowCount}.`);
}

export function labelOf({ labelColumn }: Table, cells: string[], row: number): string {
  return (labelColumn !== undefined && cells[labelColumn]?.trim()) || `row ${row}`;
}

/** The point of a row that has one, in the file's units; geographic is latitude, longitude. */
export function valuesOf(table: Table, cells: string[]): number[] {
  const values = new Float64Array(table.dimension);
  readPoint(table, cells, values, 0);
  return Array.from(values);
}

/** Why a skipped row was skipped, worked out again from its text. */
export function skipReason(table: Table, cells: string[], row: number): string {
  const totals = 'it is a totals row';
  if (table.endsWithTotals && row === table.rowCount) return totals;
  const values = new Float64Array(table.dimension);
  const fault = readPoint(table, cells, values, 0);
  if (fault) return explainFault(table, cells, fault);
  const marker = table.noData.find(({ position, value }) => values[position] === value);
  if (!marker) return totals;
  const name = table.names[table.reading.columns[table.pointCell ? 0 : marker.position]];
  return `${name} has ${marker.value}, which marks missing data`;
}
