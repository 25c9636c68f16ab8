import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import * as vscode from 'vscode';
import { Cancelled, InputError } from '../core/errors';
import { refuseInputs, writeWhole } from '../worker/write-whole';
import { columnFor, sameUri } from './files/editors';
import type { OpenFile } from './files/open-file';

/** Asks where a result of the first input goes, suggesting a name beside it. */
export async function askDestination(inputs: OpenFile[], suffix: string): Promise<vscode.Uri> {
  const [{ uri, name, current }] = inputs;
  const delimiter = current?.dataset.table.dialect.delimiter;
  const extension = delimiter === ' ' ? 'txt' : delimiter?.trim() === '' ? 'tsv' : 'csv';
  const folder =
    uri.scheme === 'untitled'
      ? vscode.workspace.workspaceFolders?.[0].uri
      : vscode.Uri.joinPath(uri, '..');
  const destination = await vscode.window.showSaveDialog({
    title: 'Export',
    defaultUri:
      folder &&
      vscode.Uri.joinPath(folder, `${name.replace(/\.[^.]*$/, '')}-${suffix}.${extension}`),
  });
  if (!destination) throw new Cancelled();
  if (destination.scheme === 'file') await refuseInputs(destination.fsPath, pathsOf(inputs));
  else if (inputs.some((input) => sameUri(destination, input.uri)))
    throw new InputError('Nearby never changes an input. Choose another name.');
  return destination;
}

/** Streams to a disk. A virtual file system takes a file only in one piece. */
export async function saveResult(
  destination: vscode.Uri,
  blocks: AsyncIterable<Uint8Array> | Uint8Array[],
  inputs: OpenFile[],
): Promise<void> {
  if (destination.scheme === 'file') await writeWhole(destination.fsPath, blocks, pathsOf(inputs));
  else await vscode.workspace.fs.writeFile(destination, await buffer(Readable.from(blocks)));
  await vscode.commands.executeCommand('vscode.open', destination, {
    viewColumn: columnFor(inputs[0].uri),
    preview: false,
  });
}

function pathsOf(files: OpenFile[]): string[] {
  return files.filter(({ uri }) => uri.scheme === 'file').map(({ uri }) => uri.fsPath);
}
