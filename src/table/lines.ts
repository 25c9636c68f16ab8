import type { Table } from './types';

type RowLines = Pick<Table, 'lines' | 'tallRows' | 'tallRowEnds'>;

/** The line on which a row starts. Both count from 1. */
export function lineOfRow(table: Pick<Table, 'lines'>, row: number): number {
  return table.lines[row - 1];
}

/** The row that a line belongs to. Headers, comments and blank lines belong to none. */
export function rowAtLine(table: RowLines, line: number): number | undefined {
  const row = countUpTo(table.lines, line);
  if (row === 0) return undefined;
  const tall = countUpTo(table.tallRows, row) - 1;
  const lastLine = table.tallRows[tall] === row ? table.tallRowEnds[tall] : lineOfRow(table, row);
  return line <= lastLine ? row : undefined;
}

function countUpTo(sorted: Uint32Array, value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}
