import { isAscii } from 'node:buffer';
import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { InputError } from '../../core/errors';
import { unmonitored, type Monitor } from '../../core/monitor';
import type { Source } from '../types';

const SEARCH_BYTES = 2 ** 18;
const EXCERPT_BYTES = 4096;
const PIECE_BYTES = 16;

/** The chosen encoding or else chardet's, judged within the first `reach` bytes. */
export function encodingOf(
  source: Source,
  chosen: string | undefined,
  reach: number,
  monitor: Monitor = unmonitored,
): string {
  // "UTF-16" names no byte order, and parts of a file cannot be decoded without one.
  const named = /^utf-?(16|32)$/i.test(chosen ?? '') ? undefined : chosen;
  const name = named ?? detect(excerpt(source, reach, monitor)) ?? 'utf8';
  if (/^(ascii|utf-?8-?(bom|sig)?)$/i.test(name)) return 'utf8';
  // iconv-lite also lists these two, which are not character sets.
  if (!/^(base64|hex)$/i.test(name) && iconv.encodingExists(name)) return name;
  throw new InputError(`Unknown encoding "${name}". Try utf8, utf16le, windows1252 or cp850.`);
}

/**
 * What chardet is shown: the text around the file's first accents, however late they come. It is
 * repeated because chardet is sure of UTF-8 only from the fourth accent on.
 */
function excerpt(source: Source, reach: number, monitor: Monitor): Uint8Array {
  const spare = Buffer.allocUnsafe(SEARCH_BYTES);
  for (let offset = 0; offset < Math.min(reach, source.size); offset += SEARCH_BYTES) {
    monitor('Checking the encoding', offset / source.size);
    const block = source.read(offset, SEARCH_BYTES, spare);
    if (isAscii(block)) continue;
    const pieces: Uint8Array[] = [];
    for (
      let at = 0;
      at < block.length && pieces.length * PIECE_BYTES < EXCERPT_BYTES;
      at += PIECE_BYTES
    ) {
      const surroundings = block.subarray(Math.max(0, at - PIECE_BYTES), at + 2 * PIECE_BYTES);
      if (!isAscii(surroundings)) pieces.push(block.subarray(at, at + PIECE_BYTES));
    }
    return repeated(Buffer.concat(pieces));
  }
  return source.read(0, EXCERPT_BYTES);
}

function repeated(bytes: Uint8Array): Uint8Array {
  // The last character may have been cut in two.
  const whole = bytes.subarray(0, bytes.findLastIndex((byte) => byte < 128) + 1 || undefined);
  return Buffer.concat(Array(4).fill(whole));
}

export function refuseBinary(source: Source, encoding: string): void {
  const text = iconv.decode(source.read(0, EXCERPT_BYTES), encoding);
  // eslint-disable-next-line no-control-regex -- control characters are what is counted
  const controls = text.match(/[\0-\x08\x0e-\x19\x1c-\x1e]/g)?.length ?? 0;
  if (controls > 3 && controls > text.length / 25) {
    throw new InputError(
      `${source.name} is a binary file, not a text table. Unpack it or export it as CSV.`,
    );
  }
}
