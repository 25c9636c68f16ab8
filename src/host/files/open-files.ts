import * as vscode from 'vscode';
import type { Pool } from '../../worker/pool';
import { MemoryKeeper } from '../memory';
import { documentOf, hasHiddenEdits, sameUri, tabsOf } from './editors';
import { OpenFile } from './open-file';
import { movedUri, type RememberedChoices } from './remembered-choices';

/** Indexes that nothing shows are dropped, longest unused first, to keep all within this. */
const MEMORY_BUDGET_BYTES = 2 ** 30;
/** A tab that is moved or renamed closes first, and opens again a moment later. */
const CLOSE_DELAY_MILLISECONDS = 1000;

/** The files that Nearby knows, kept in step with the editor and the disk. */
export class OpenFiles implements vscode.Disposable {
  private readonly watchers = new Map<OpenFile, vscode.Disposable>();
  private readonly changes = new vscode.EventEmitter<OpenFile>();
  private readonly subscriptions: vscode.Disposable;
  private readonly memory: MemoryKeeper;
  private closeTimer: NodeJS.Timeout | undefined;
  readonly onDidChange = this.changes.event;

  constructor(
    private readonly pool: Pool,
    private readonly remembered: RememberedChoices,
  ) {
    this.memory = new MemoryKeeper(pool);
    this.subscriptions = vscode.Disposable.from(
      this.changes,
      vscode.workspace.onDidChangeTextDocument((event) => this.documentChanged(event)),
      vscode.workspace.onDidRenameFiles(({ files }) => {
        for (const { oldUri, newUri } of files) void this.renamed(oldUri, newUri);
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri, isDirty, isClosed }) => {
        // Its unsaved edits are gone. A change of language also "closes" a document.
        const file = this.find(uri);
        if (isClosed && (isDirty || file?.current?.dataset.source.kind === 'bytes'))
          file?.textChanged();
      }),
      vscode.window.onDidChangeTextEditorSelection((event) =>
        this.find(event.textEditor.document.uri)?.cursor.moved(event),
      ),
      vscode.window.tabGroups.onDidChangeTabs(({ closed, changed }) => {
        if (closed.length > 0) this.closeUnusedSoon();
        if (changed.length > 0) this.checkHiddenEdits();
      }),
    );
  }

  find(uri: vscode.Uri): OpenFile | undefined {
    return [...this.watchers.keys()].find((file) => sameUri(file.uri, uri));
  }

  get(uri: vscode.Uri): OpenFile {
    return this.find(uri) ?? this.open(uri);
  }

  dispose(): void {
    this.subscriptions.dispose();
    for (const file of this.watchers.keys()) this.close(file);
    clearTimeout(this.closeTimer);
    this.memory.dispose();
  }

  private open(uri: vscode.Uri): OpenFile {
    const file = new OpenFile(uri, this.pool, this.remembered, () => this.closeUnusedSoon());
    this.watchers.set(file, watch(file));
    let indexBytes = 0;
    file.onDidChange(({ status }) => {
      if (indexBytes > 0) this.memory.dropped(indexBytes);
      indexBytes = file.current?.bytes ?? 0;
      if (status === 'ready') this.keepWithinBudget();
      this.changes.fire(file);
    });
    return file;
  }

  private close(file: OpenFile): void {
    this.watchers.get(file)?.dispose();
    this.watchers.delete(file);
    file.dispose();
  }

  private documentChanged({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const file = this.find(document.uri);
    if (contentChanges.length > 0) file?.textChanged();
  }

  private checkHiddenEdits(): void {
    for (const file of this.watchers.keys()) {
      const unsaved = hasHiddenEdits(file.uri);
      if (unsaved !== file.hasHiddenEdits) file.textChanged();
      file.hasHiddenEdits = unsaved;
    }
  }

  private async renamed(from: vscode.Uri, to: vscode.Uri): Promise<void> {
    const moving = this.remembered.move(from, to);
    for (const file of [...this.watchers.keys()]) {
      const moved = movedUri(file.uri.toString(), from, to);
      if (!moved) continue;
      const uri = vscode.Uri.parse(moved);
      const replaced = this.find(uri);
      if (replaced) this.close(replaced);
      this.watchers.get(file)?.dispose();
      file.uri = uri;
      this.watchers.set(file, watch(file));
      file.textChanged();
    }
    await moving;
  }

  private closeUnusedSoon(): void {
    clearTimeout(this.closeTimer);
    this.closeTimer = setTimeout(() => {
      const unused = [...this.watchers.keys()].filter(
        ({ uri, held }) => tabsOf(uri).length === 0 && (!held || uri.scheme === 'untitled'),
      );
      for (const file of unused) this.close(file);
    }, CLOSE_DELAY_MILLISECONDS);
  }

  private keepWithinBudget(): void {
    let total = 0;
    for (const file of [...this.watchers.keys()].sort((a, b) => b.usedAt - a.usedAt)) {
      total += file.current?.bytes ?? 0;
      if (total > MEMORY_BUDGET_BYTES && file.current && !file.shown) file.forgetIndex();
    }
  }
}

/** Changes on disk matter unless unsaved edits stand in front of them. */
function watch(file: OpenFile): vscode.Disposable {
  if (file.uri.scheme === 'untitled') return vscode.Disposable.from();
  // The folder is watched, since a file's name may itself read as a glob.
  const folder = new vscode.RelativePattern(vscode.Uri.joinPath(file.uri, '..'), '*');
  const watcher = vscode.workspace.createFileSystemWatcher(folder);
  for (const onEvent of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) {
    onEvent((uri) => {
      if (sameUri(uri, file.uri) && !documentOf(uri)?.isDirty) file.textChanged();
    });
  }
  return watcher;
}
