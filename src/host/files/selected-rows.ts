import type * as vscode from 'vscode';
import type { Dataset } from '../../analysis/dataset';
import { rowAtLine } from '../../table/lines';

/** Past this many rows at once, the job is a join. */
export const MOST_SELECTED_ROWS = 100;

/** The data rows that the selections touch, in order, up to `limit`. */
export function selectedRows(
  { table }: Dataset,
  selections: readonly vscode.Selection[],
  limit = MOST_SELECTED_ROWS,
): number[] {
  const rows = new Set<number>();
  for (const { start, end } of selections.toSorted((a, b) => a.start.compareTo(b.start))) {
    // Selecting whole lines leaves the cursor at the start of one more.
    const lastLine = end.character === 0 && end.line > start.line ? end.line - 1 : end.line;
    for (let line = start.line; line <= lastLine && rows.size < limit; line++) {
      const row = rowAtLine(table, line + 1);
      if (row !== undefined) rows.add(row);
    }
  }
  return [...rows];
}
