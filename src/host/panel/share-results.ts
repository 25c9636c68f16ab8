import * as vscode from 'vscode';
import { InputError } from '../../core/errors';
import type { Input } from '../../protocol/panel';
import { withProgress } from '../feedback';
import type { OpenFile } from '../files/open-file';
import { askDestination, saveResult } from '../save-result';
import { readSettings } from '../settings';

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
  await saveResult(await askDestination([file], 'neighbors'), blocks, [file]);
}

function csvOf(
  file: OpenFile,
  input: Lookup & { delimiter?: string },
  version: number,
): Promise<Uint8Array[]> {
  return withProgress('Collecting the results', (watch) =>
    file.run(
      'resultsCsv',
      { ...input, guardFormulas: readSettings().guardFormulas },
      { ...watch, version, long: true },
    ),
  );
}
