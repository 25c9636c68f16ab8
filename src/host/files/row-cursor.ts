import * as vscode from 'vscode';
import { lineOfRow } from '../../table/lines';
import { revealLine, selectLines } from './editors';
import type { OpenFile } from './open-file';
import { selectedRows } from './selected-rows';

/** The editor's cursor in one file, in terms of rows. */
export class RowCursor implements vscode.Disposable {
  /** Where Nearby has sent the cursor. Arriving there must not become a new query. */
  private readonly sentTo = new Set<number>();
  private readonly moves = new vscode.EventEmitter<number[]>();
  /** The rows that a person has just selected. */
  readonly onDidMove = this.moves.event;

  constructor(private readonly file: Pick<OpenFile, 'uri' | 'current' | 'insistOn'>) {}

  async reveal(row: number, version: number, preserveFocus = false): Promise<void> {
    const { table } = this.file.insistOn(version).dataset;
    this.sentTo.add(row);
    await revealLine(this.file.uri, lineOfRow(table, row), preserveFocus);
  }

  /** Selects rows, given in order, if the file is on screen. The focus stays where it is. */
  select(rows: number[], version: number): void {
    const { table } = this.file.insistOn(version).dataset;
    this.sentTo.add(rows[0]);
    selectLines(
      this.file.uri,
      rows.map((row) => lineOfRow(table, row)),
    );
  }

  moved({ selections, kind }: vscode.TextEditorSelectionChangeEvent): void {
    const { current } = this.file;
    const rows = current ? selectedRows(current.dataset, selections) : [];
    const { Keyboard, Mouse } = vscode.TextEditorSelectionChangeKind;
    const ownDoing = this.sentTo.delete(rows[0]) && kind !== Keyboard && kind !== Mouse;
    if (rows.length > 0 && !ownDoing) this.moves.fire(rows);
  }

  dispose(): void {
    this.moves.dispose();
  }
}
