import * as vscode from 'vscode';
import { Cancelled } from '../../core/errors';
import { nameOf, sameUri, TABLE_EXTENSIONS, uriOfTab, hasTableExtension } from '../files/editors';
import type { OpenFile } from '../files/open-file';
import { plain } from '../plain-text';

const MOST_LISTED = 200;

/** Asks which file to search: this one, one that is open or beside it, or any other. */
export async function pickOther(file: OpenFile, title: string): Promise<vscode.Uri> {
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  const open = tabs
    .flatMap((tab) => uriOfTab(tab) ?? [])
    .filter((uri) => hasTableExtension(uri) || uri.scheme === 'untitled');
  const folder = vscode.Uri.joinPath(file.uri, '..');
  const unique = new Map(
    [...open, ...(await tablesIn(folder))].map((uri) => [uri.toString(), uri]),
  );
  const others = [...unique.values()]
    .filter((uri) => !sameUri(uri, file.uri))
    .slice(0, MOST_LISTED);

  const picked = await vscode.window.showQuickPick<vscode.QuickPickItem & { uri?: vscode.Uri }>(
    [
      { label: plain(file.name), description: 'this file; no row finds itself', uri: file.uri },
      ...others.map((uri) => ({
        label: plain(nameOf(uri)),
        description: plain(vscode.workspace.asRelativePath(uri).slice(0, -nameOf(uri).length)),
        uri,
      })),
      { label: '$(folder-opened) Browse…', alwaysShow: true },
    ],
    { title: plain(title), placeHolder: 'The file to search', ignoreFocusOut: true },
  );
  const filters = { Tables: TABLE_EXTENSIONS, 'All files': ['*'] };
  const defaultUri = file.uri.scheme === 'untitled' ? undefined : folder;
  const uri =
    picked && (picked.uri ?? (await vscode.window.showOpenDialog({ defaultUri, filters }))?.[0]);
  if (!uri) throw new Cancelled();
  return uri;
}

async function tablesIn(folder: vscode.Uri): Promise<vscode.Uri[]> {
  const entries = await vscode.workspace.fs.readDirectory(folder).then(undefined, () => []);
  return entries.map(([name]) => vscode.Uri.joinPath(folder, name)).filter(hasTableExtension);
}
