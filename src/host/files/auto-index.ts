import * as vscode from 'vscode';
import { logFailure } from '../feedback';
import { readSettings } from '../settings';
import { statOf } from './content';
import { looksLikeTable } from './editors';
import type { OpenFile } from './open-file';
import type { OpenFiles } from './open-files';

/** Indexes the files on screen whose sample shows coordinates or vectors. */
export function indexOnOpening(files: OpenFiles): vscode.Disposable {
  const sampledVersions = new WeakMap<vscode.TextDocument, number>();

  async function consider(document: vscode.TextDocument): Promise<void> {
    const known = files.find(document.uri);
    if (known?.state.status === 'outdated') return known.refresh();
    if (!looksLikeTable(document) || (known && sampledVersions.get(document) === document.version))
      return;
    const file = files.get(document.uri);
    if (file.state.status !== 'idle') return;
    sampledVersions.set(document, document.version);
    await (file.sampling = indexIfPoints(file, document).catch(logFailure));
  }

  function considerVisible(): void {
    for (const { document } of vscode.window.visibleTextEditors) void consider(document);
  }

  considerVisible();
  return vscode.Disposable.from(
    vscode.window.onDidChangeVisibleTextEditors(considerVisible),
    vscode.workspace.onDidSaveTextDocument(considerVisible),
    // Also fires when a document's language changes.
    vscode.workspace.onDidOpenTextDocument(considerVisible),
  );
}

async function indexIfPoints(file: OpenFile, document: vscode.TextDocument): Promise<void> {
  const size = document.isUntitled
    ? document.offsetAt(new vscode.Position(document.lineCount, 0))
    : ((await statOf(document.uri))?.size ?? 0);
  if (size === 0 || size > readSettings().autoIndexBytes) return;
  const { evidence } = await file.plan();
  if (file.choices.columns || evidence === 'coordinates' || evidence === 'vectors') file.refresh();
}
