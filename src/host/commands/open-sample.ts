import * as vscode from 'vscode';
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
  await vscode.window.showTextDocument(document, {
    viewColumn: vscode.ViewColumn.Active,
    selection: new vscode.Range(1, 0, 1, 0),
  });
  await files.get(document.uri).snapshot();
}
