import * as vscode from 'vscode';
import { InputError } from '../../core/errors';
import { listColumns } from '../describe';
import { statOf } from '../files/content';
import { documentOf, editorOf, MOST_VISIBLE_BYTES, tabsOf } from '../files/editors';
import { type OpenFile, Outdated } from '../files/open-file';
import { MOST_SELECTED_ROWS, selectedRows } from '../files/selected-rows';
import type { Panels } from '../panel/panels';
import { pickRow } from './pick-row';
import { askText } from './prompts';
import { ready } from './ready';

/** A row as a link names it. */
export interface RowLink {
  row: number;
  version: number;
}

export function isRowLink(value: unknown): value is RowLink {
  const { row, version } = (value ?? {}) as Partial<RowLink>;
  return Number.isInteger(row) && Number.isInteger(version);
}

export async function findNearestNeighbors(
  file: OpenFile,
  panels: Panels,
  link: unknown,
): Promise<void> {
  const snapshot = await ready(file);
  if (isRowLink(link)) {
    if (link.version !== snapshot.version) throw new Outdated(file.name);
    return panels.show(file, { targets: [{ row: link.row }] });
  }
  const { size = 0 } = documentOf(file.uri) ? {} : ((await statOf(file.uri)) ?? {});
  if (size > MOST_VISIBLE_BYTES) {
    return findRow(file, panels, 'VS Code hides the cursor of a file over 50 MB. Which row?');
  }
  if (!editorOf(file.uri)) await vscode.commands.executeCommand('vscode.open', file.uri);

  const selections = editorOf(file.uri)?.selections ?? [];
  const rows = selectedRows(snapshot.dataset, selections, MOST_SELECTED_ROWS + 1);
  if (rows.length > MOST_SELECTED_ROWS) {
    void vscode.window.showInformationMessage(
      `Showing the first ${MOST_SELECTED_ROWS} selected rows. "Nearby: Join to Nearest Rows…" answers them all.`,
    );
  }
  const targets = rows.slice(0, MOST_SELECTED_ROWS).map((row) => ({ row }));
  await panels.show(file, targets.length > 0 ? { targets } : undefined);
}

export async function findRow(
  file: OpenFile,
  panels: Panels,
  title = 'Find a row and its neighbors',
): Promise<void> {
  const snapshot = await ready(file);
  const row = await pickRow(file, snapshot, title);
  if (row === undefined) return;
  await panels.show(file, { targets: [{ row }] });
  // A file that is not open may be one that VS Code would take minutes to show.
  if (tabsOf(file.uri).length > 0) await file.cursor.reveal(row, snapshot.version);
}

export async function findNearestToCoordinates(file: OpenFile, panels: Panels): Promise<void> {
  const { columns, metric } = (await ready(file)).summary;
  const at = await askText(
    {
      title: 'Find nearest neighbors to coordinates',
      prompt: metric === 'great-circle' ? 'Latitude, longitude' : listColumns(columns),
    },
    (text) => (text.trim() === '' ? undefined : problemWith(text, file)),
  );
  if (at.trim()) await panels.show(file, { targets: [{ at }] });
}

async function problemWith(at: string, file: OpenFile): Promise<string | undefined> {
  try {
    return void (await file.run('lookup', { query: { target: { at }, k: 1 } }));
  } catch (error) {
    return error instanceof InputError ? error.message : undefined;
  }
}
