import * as vscode from 'vscode';
import { Cancelled, messageOf } from '../../core/errors';
import { lineOfRow } from '../../table/lines';
import type { OpenFile, Snapshot } from '../files/open-file';
import { plain } from '../plain-text';

const MOST_LISTED = 50;

interface RowItem extends vscode.QuickPickItem {
  row?: number;
}

/** Asks for a row by its label or number. */
export function pickRow(
  file: OpenFile,
  snapshot: Snapshot,
  title: string,
): Promise<number | undefined> {
  const picker = vscode.window.createQuickPick<RowItem>();
  picker.title = plain(title);
  picker.placeholder = 'Type a label, or a row number';
  let search = new AbortController();

  picker.onDidChangeValue(async (text) => {
    search.abort();
    const { signal } = (search = new AbortController());
    const numbered = rowNumbered(text, snapshot);
    picker.items = numbered;
    picker.busy = true;
    const labelled = await rowsLabelled(text, file, snapshot, signal);
    if (signal.aborted) return;
    picker.items = [
      ...labelled.filter((item) => item.exact),
      ...numbered,
      ...labelled.filter((item) => !item.exact),
    ];
    picker.busy = false;
  });

  return new Promise<number | undefined>((resolve) => {
    picker.onDidAccept(() => {
      const row = picker.selectedItems[0]?.row;
      if (row !== undefined) resolve(row);
    });
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  }).finally(() => {
    search.abort();
    picker.dispose();
  });
}

function rowNumbered(text: string, { dataset, summary }: Snapshot): RowItem[] {
  const row = Number(/^\s*(?:row\s*)?([1-9]\d*)\s*$/i.exec(text)?.[1]);
  if (!(row <= summary.rows)) return [];
  const description = `line ${lineOfRow(dataset.table, row)}`;
  return [{ label: `Row ${row}`, description, row, alwaysShow: true }];
}

async function rowsLabelled(
  text: string,
  file: OpenFile,
  { version }: Snapshot,
  signal: AbortSignal,
): Promise<(RowItem & { exact?: boolean })[]> {
  if (text.trim() === '') return [];
  try {
    const input = { text, limit: MOST_LISTED };
    const { matches } = await file.run('findRows', input, { version, signal, long: true });
    return matches.map(({ row, line, label, exact }) => {
      return {
        label: plain(label),
        description: `row ${row}, line ${line}`,
        row,
        exact,
        alwaysShow: true,
      };
    });
  } catch (error) {
    return error instanceof Cancelled ? [] : [{ label: plain(messageOf(error)), alwaysShow: true }];
  }
}
