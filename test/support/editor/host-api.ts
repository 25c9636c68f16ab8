// Helpers for tests that run inside the extension host.
import * as vscode from 'vscode';

export async function writeFile(name, content) {
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
  await vscode.workspace.fs.writeFile(uri, Buffer.from(content));
  return uri;
}

export async function openFile(name, content) {
  await vscode.extensions.getExtension('nearby.nearby').activate();
  return (await vscode.window.showTextDocument(await writeFile(name, content), { preview: false }))
    .document;
}

/** Inserts text before a line, counted from 1. */
export async function edit(document, line, text) {
  const change = new vscode.WorkspaceEdit();
  change.insert(document.uri, new vscode.Position(line - 1, 0), text);
  await vscode.workspace.applyEdit(change);
}

/** The hover's Markdown, with links reduced to their words. */
export async function hoverAt({ uri }, line) {
  const position = new vscode.Position(line - 1, 0);
  const hovers = await vscode.commands.executeCommand<vscode.Hover[]>(
    'vscode.executeHoverProvider',
    uri,
    position,
  );
  return hovers
    .flatMap(({ contents }) => contents.map((part: vscode.MarkdownString) => part.value))
    .join('\n')
    .replace(/\[(.*?)\]\(command:.*?\)/g, '$1')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
}

/** The rows of the hover's table, as "label distance line". */
export async function neighborsAt(document, line) {
  const rows = (await hoverAt(document, line)).split('\n').filter((text) => text.startsWith('|'));
  return rows.slice(2).map((row) => row.slice(2, -2).replaceAll(' | ', ' '));
}

export async function closeEverything() {
  for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await vscode.window.showTextDocument(document);
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  await vscode.commands.executeCommand('workbench.action.closeAllEditors');
}
