import iconv from 'iconv-lite';
import { checkLimit } from '../limits';
import type { Source } from '../types';

/** Small enough that a chunk's cells die young, which keeps garbage collection cheap. */
const CHUNK_BYTES = 2 ** 15;

/** A stretch of bytes that starts at the start of a line. */
export interface ByteRange {
  start: number;
  end: number;
  firstLine: number;
}

/** A run of whole lines. */
interface Lines {
  /** Only good until the next run is read. */
  bytes: Uint8Array;
  firstLine: number;
  /** The byte at which each line starts. */
  offsets: number[];
}

export function* chunksOf(
  source: Source,
  encoding: string,
  range: ByteRange,
): Generator<Lines & { text: string }> {
  for (const lines of linesOf(source, encoding, range)) {
    const text = iconv.decode(lines.bytes, encoding);
    // Files joined end to end keep their byte order marks.
    yield { ...lines, text: text.includes('\ufeff') ? text.replace(/^\ufeff+(?!\n)/gm, '') : text };
  }
}

export function* linesOf(source: Source, encoding: string, range: ByteRange): Generator<Lines> {
  const [lf, cr] = ['\n', '\r'].map((mark) => asBinary(iconv.encode(mark, encoding)));
  let { start, firstLine } = range;
  let length = CHUNK_BYTES;
  const spare = Buffer.allocUnsafe(Math.max(0, Math.min(length, range.end - start)));
  while (start < range.end) {
    const bytes = source.read(start, Math.min(length, range.end - start), spare);
    const binary = asBinary(bytes);
    const offsets = lineStarts(binary, lf, cr, start);
    let end = start + bytes.length;
    if (end < range.end) {
      // The LF of a CRLF may be the next byte.
      if (offsets.at(-1) === end && binary.endsWith(cr)) offsets.pop();
      end = offsets.pop() ?? start;
    } else if (offsets.at(-1) === end) {
      offsets.pop();
    }
    if (end === start) {
      checkLimit('rowBytes', length + 1, `Line ${firstLine} of ${source.name}`);
      length *= 2;
      continue;
    }
    yield { bytes: bytes.subarray(0, end - start), firstLine, offsets };
    start = end;
    firstLine += offsets.length;
  }
}

/** One character for each byte, so that positions in it are positions in the file. */
function asBinary(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
}

function lineStarts(binary: string, lf: string, cr: string, base: number): number[] {
  const unit = lf.length;
  const find = (mark: string, from: number): number => {
    let at = binary.indexOf(mark, from);
    while (at > 0 && at % unit !== 0) at = binary.indexOf(mark, at + 1);
    return at < 0 ? binary.length + 2 * unit : at;
  };
  const starts = [base];
  let nextLf = find(lf, 0);
  let nextCr = find(cr, 0);
  while (nextLf < binary.length || nextCr < binary.length) {
    const start = (nextCr + unit < nextLf ? nextCr : nextLf) + unit;
    starts.push(base + start);
    if (nextLf < start) nextLf = find(lf, start);
    if (nextCr < start) nextCr = find(cr, start);
  }
  return starts;
}
