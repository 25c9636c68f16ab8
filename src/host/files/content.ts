import { setImmediate as yieldToEditor } from 'node:timers/promises';
import * as vscode from 'vscode';
import { Cancelled, InputError } from '../../core/errors';
import { sharedArray } from '../../core/shared-array';
import type { SourceSpec } from '../../table/sources';
import { documentOf, hasHiddenEdits, nameOf } from './editors';

/** Text is copied in pieces of about this many characters, so that typing never waits for long. */
const PIECE = 1 << 19;

export interface Content {
  source: SourceSpec;
  /** Left out where the reader should detect it. */
  encoding?: string;
}

/** What is on screen: the editor's text where it differs from the disk, and the file otherwise. */
export async function contentOf(uri: vscode.Uri, signal?: AbortSignal): Promise<Content> {
  const name = nameOf(uri);
  const document = documentOf(uri);
  if (hasHiddenEdits(uri)) {
    throw new InputError(
      `Save ${name} first. VS Code does not show extensions the unsaved edits of a file over 50 MB.`,
    );
  }
  const stored = document?.isDirty || document?.isUntitled ? undefined : await statOf(uri);
  if (document && !stored) {
    const bytes = await share(piecesOfText(document), signal);
    return { source: { kind: 'bytes', name, bytes }, encoding: 'utf8' };
  }
  if (!stored) throw new InputError(`${name} no longer exists.`);

  // UTF-8 is what the editor assumes when nobody chose, so it says nothing about the file.
  const encoding = document?.encoding === 'utf8' ? undefined : document?.encoding;
  if (uri.scheme === 'file') return { source: { kind: 'file', path: uri.fsPath }, encoding };
  const bytes = await share(piecesOfBytes(await vscode.workspace.fs.readFile(uri)), signal);
  return { source: { kind: 'bytes', name, bytes }, encoding };
}

export async function statOf(uri: vscode.Uri): Promise<vscode.FileStat | undefined> {
  return vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
}

/** Goes by lines, since asking for an offset makes VS Code add up the length of every line at once. */
function* piecesOfText(document: vscode.TextDocument): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  for (let line = 0, lines = 16; line < document.lineCount;) {
    const text = document.getText(new vscode.Range(line, 0, line + lines, 0));
    yield encoder.encode(text);
    line += lines;
    lines = Math.ceil(lines * Math.min(2, PIECE / (text.length + 1)));
  }
}

function* piecesOfBytes(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += 8 * PIECE) yield bytes.subarray(at, at + 8 * PIECE);
}

async function share(pieces: Iterable<Uint8Array>, signal?: AbortSignal): Promise<Uint8Array> {
  const pause = async (): Promise<void> => {
    await yieldToEditor();
    if (signal?.aborted) throw new Cancelled();
  };
  const taken: Uint8Array[] = [];
  for (const piece of pieces) {
    taken.push(piece);
    await pause();
  }
  const bytes = sharedArray(
    Uint8Array,
    taken.reduce((size, piece) => size + piece.length, 0),
  );
  let at = 0;
  for (const piece of taken) {
    bytes.set(piece, at);
    at += piece.length;
    await pause();
  }
  return bytes;
}
