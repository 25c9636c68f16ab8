import * as vscode from 'vscode';
import type { Dataset } from '../../analysis/dataset';
import { lineOfRow, rowAtLine } from '../../table/lines';
import { editorOf } from './editors';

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

/** Selects the first line of each row, if the file is on screen. The focus stays where it is. */
export function selectRows(uri: vscode.Uri, { table }: Dataset, rows: number[]): void {
  const editor = editorOf(uri);
  if (!editor || rows.length === 0) return;
  editor.selections = rows.map((row) => {
    const { start, end } = editor.document.lineAt(lineOfRow(table, row) - 1).range;
    return new vscode.Selection(end, start);
  });
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}
