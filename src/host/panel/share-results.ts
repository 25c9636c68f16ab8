import * as vscode from 'vscode';
import { InputError } from '../../core/errors';
import type { Input } from '../../protocol/panel';
import { writeWhole } from '../../worker/write-whole';
import { withProgress } from '../feedback';
import { sameUri } from '../files/editors';
import type { OpenFile } from '../files/open-file';

const MOST_CLIPBOARD_BYTES = 16 * 2 ** 20;
const MESSAGE_MILLISECONDS = 3000;

type Lookup = Input<'copyResults'>;

/** With tabs, which a spreadsheet splits into cells on pasting. */
export async function copyResults(file: OpenFile, lookup: Lookup, version: number): Promise<void> {
  const blocks = await csvOf(file, { ...lookup, delimiter: '\t' }, version);
  if (blocks.reduce((size, { length }) => size + length, 0) > MOST_CLIPBOARD_BYTES) {
    throw new InputError('These results are too long for the clipboard. Export them instead.');
  }
  await vscode.env.clipboard.writeText(Buffer.concat(blocks).toString());
  vscode.window.setStatusBarMessage('Copied the results.', MESSAGE_MILLISECONDS);
}

export async function exportResults(
  file: OpenFile,
  lookup: Lookup,
  version: number,
): Promise<void> {
  const blocks = await csvOf(file, lookup, version);
  const extension = file.current?.dataset.table.dialect.delimiter === '\t' ? 'tsv' : 'csv';
  const name = `${file.name.replace(/\.[^.]*$/, '')}-neighbors.${extension}`;
  const destination = await vscode.window.showSaveDialog({
    title: 'Export the results',
    defaultUri:
      file.uri.scheme === 'untitled' ? undefined : vscode.Uri.joinPath(file.uri, '..', name),
  });
  if (!destination) return;
  if (destination.scheme === 'file')
    await writeWhole(destination.fsPath, blocks, [file.uri.fsPath]);
  else if (sameUri(destination, file.uri))
    throw new InputError('Nearby never changes an input. Choose another name.');
  else await vscode.workspace.fs.writeFile(destination, Buffer.concat(blocks));
  await vscode.commands.executeCommand('vscode.open', destination, vscode.ViewColumn.One);
}

function csvOf(
  file: OpenFile,
  input: Lookup & { delimiter?: string },
  version: number,
): Promise<Uint8Array[]> {
  return withProgress('Collecting the results', (watch) =>
    file.run('resultsCsv', input, { ...watch, version, long: true }),
  );
}
