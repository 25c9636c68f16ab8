import * as vscode from 'vscode';
import { uriOfTab } from '../files/editors';
import type { OpenFiles } from '../files/open-files';

/** As an untitled document, so that it can be edited freely and leaves nothing behind. */
export async function openSample(extensionUri: vscode.Uri, files: OpenFiles): Promise<void> {
  const bytes = await vscode.workspace.fs.readFile(
    vscode.Uri.joinPath(extensionUri, 'dist', 'sample.csv'),
  );
  const document = await vscode.workspace.openTextDocument({
    content: new TextDecoder().decode(bytes),
    language: 'plaintext',
  });
  // Beside the walkthrough, so that its next step stays in view.
  const { activeTab } = vscode.window.tabGroups.activeTabGroup;
  await vscode.window.showTextDocument(document, {
    viewColumn: activeTab && !uriOfTab(activeTab) ? vscode.ViewColumn.Beside : undefined,
    selection: new vscode.Range(1, 0, 1, 0),
  });
  await files.get(document.uri).snapshot();
}
