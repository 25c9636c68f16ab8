import * as vscode from 'vscode';

export const TABLE_EXTENSIONS = ['csv', 'tsv', 'txt', 'xyz', 'pts', 'dat', 'vec'];
/** Rainbow CSV's ids, such as `csv (semicolon)` and `dynamic csv`. */
const TABLE_LANGUAGE = /^(dynamic )?[ct]sv\b/;

/** VS Code shows extensions neither the text nor the cursor of a larger file. */
export const MOST_VISIBLE_BYTES = 50 * 2 ** 20;

export function sameUri(a: vscode.Uri | undefined, b: vscode.Uri): boolean {
  return a?.toString() === b.toString();
}

export function nameOf(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

export function hasTableExtension({ path }: vscode.Uri): boolean {
  return TABLE_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(`.${extension}`));
}

export function looksLikeTable({ uri, languageId }: vscode.TextDocument): boolean {
  return hasTableExtension(uri) || TABLE_LANGUAGE.test(languageId);
}

/** Undefined for a file that is not open, and for one over 50 MB, which VS Code keeps to itself. */
export function documentOf(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => sameUri(document.uri, uri));
}

export function editorOf(uri: vscode.Uri): vscode.TextEditor | undefined {
  return [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find((editor) =>
    sameUri(editor?.document.uri, uri),
  );
}

/** Tabs know of every file, whatever its size. */
export function uriOfTab(tab: vscode.Tab | undefined): vscode.Uri | undefined {
  const input = tab?.input;
  if (input instanceof vscode.TabInputTextDiff) return input.modified;
  const isFile = input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom;
  return isFile ? input.uri : undefined;
}

export function tabsOf(uri: vscode.Uri): vscode.Tab[] {
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  return tabs.filter((tab) => sameUri(uriOfTab(tab), uri));
}

export function isInFront(uri: vscode.Uri): boolean {
  return tabsOf(uri).some((tab) => tab.isActive);
}

/** A file over 50 MB reports no edits, but its tab shows that it has some. */
export function hasHiddenEdits(uri: vscode.Uri): boolean {
  return !documentOf(uri) && tabsOf(uri).some((tab) => tab.isDirty);
}

/** The file in front, or else the one in front of another group, as when the panel has the focus. */
export function frontUri(): vscode.Uri | undefined {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  return [activeTabGroup, ...all].map((group) => uriOfTab(group.activeTab)).find(Boolean);
}

/** Where the file is open, or else where it would not cover the panel. */
export function columnFor(uri: vscode.Uri): vscode.ViewColumn {
  const tabs = tabsOf(uri);
  const group =
    (tabs.find((tab) => tab.isActive) ?? tabs[0])?.group ??
    vscode.window.tabGroups.all.find(
      ({ activeTab }) => !(activeTab?.input instanceof vscode.TabInputWebview),
    );
  return group?.viewColumn ?? vscode.ViewColumn.Beside;
}

/** Puts the cursor on a line, counted from 1. Unlike `showTextDocument`, it works at any size. */
export async function revealLine(
  uri: vscode.Uri,
  line: number,
  preserveFocus: boolean,
): Promise<void> {
  const options: vscode.TextDocumentShowOptions = {
    viewColumn: columnFor(uri),
    selection: new vscode.Range(line - 1, 0, line - 1, 0),
    preserveFocus,
  };
  await vscode.commands.executeCommand('vscode.open', uri, options);
}

export function selectLines(uri: vscode.Uri, lines: number[]): void {
  const editor = editorOf(uri);
  if (!editor || lines.length === 0) return;
  editor.selections = lines.map((line) => {
    const { start, end } = editor.document.lineAt(line - 1).range;
    return new vscode.Selection(end, start);
  });
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}
