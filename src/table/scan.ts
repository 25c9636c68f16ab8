import type { Monitor } from '../core/monitor';
import { sharedArray } from '../core/shared-array';
import { AmbiguousNumber } from './errors';
import { checkLimit, LIMITS } from './limits';
import { readPoint } from './point-reader';
import { isRow } from './row-kinds';
import type { ByteRange } from './text/chunks';
import { forEachRecord } from './text/records';
import type { Format, Source } from './types';

export interface Room {
  /** Rows × dimension. The first value of a row without a point is NaN. */
  values: Float64Array;
  offsets: Float64Array;
  lines: Uint32Array;
}

/** The rows of one range of bytes. Rows count from 1 within it, lines from its `firstLine`. */
export interface Scan extends Room {
  rowCount: number;
  tallRows: number[];
  tallRowEnds: number[];
  /** How many rows had a latitude or longitude out of range. */
  outOfRange: number;
}

const NO_ROOM: Room = {
  values: new Float64Array(0),
  offsets: new Float64Array(0),
  lines: new Uint32Array(0),
};

export function bodyOf(source: Source, { layout }: Format): ByteRange {
  return { start: layout.start, end: source.size, firstLine: layout.firstLine };
}

/** Reads a range that starts on a record into `room`, or into larger arrays if it needs them. */
export function scanRange(
  source: Source,
  format: Format,
  range: ByteRange,
  monitor: Monitor,
  room = NO_ROOM,
): Scan {
  const { dialect, layout, dimension } = format;
  let { values, offsets, lines } = room;
  const tallRows: number[] = [];
  const tallRowEnds: number[] = [];
  let rowCount = 0;
  let outOfRange = 0;
  const progress = (offset: number): number => (offset - range.start) / (range.end - range.start);

  const grow = (offset: number): void => {
    const capacity = nextCapacity(rowCount, progress(offset), dimension, source.name);
    values = enlarged(Float64Array, values, capacity * dimension);
    offsets = enlarged(Float64Array, offsets, capacity);
    lines = enlarged(Uint32Array, lines, capacity);
  };

  forEachRecord(
    source,
    dialect,
    range,
    (cells, offset, line, lastLine) => {
      if (!isRow(cells, layout, dialect)) return;
      if (rowCount === lines.length) grow(offset);
      const fault = readPoint(format, cells, values, rowCount * dimension);
      if (fault) {
        if (fault.kind === 'ambiguous') {
          throw new AmbiguousNumber(cells[fault.column], format.names[fault.column], line);
        }
        if (fault.kind === 'latitude' || fault.kind === 'longitude') outOfRange++;
        values[rowCount * dimension] = NaN;
      }
      offsets[rowCount] = offset;
      lines[rowCount++] = line;
      if (lastLine > line) {
        tallRows.push(rowCount);
        tallRowEnds.push(lastLine);
      }
    },
    (offset) => monitor('Reading', progress(offset)),
  );
  return {
    rowCount,
    values: values.subarray(0, rowCount * dimension),
    offsets: offsets.subarray(0, rowCount),
    lines: lines.subarray(0, rowCount),
    tallRows,
    tallRowEnds,
    outOfRange,
  };
}

/** Room for the rows that the bytes read so far predict, so that the arrays are rarely copied. */
function nextCapacity(rows: number, progress: number, dimension: number, fileName: string): number {
  if (rows === 0) return Math.ceil(2 ** 15 / dimension);
  const expected = rows / progress;
  // Far past a limit, there is no need to read up to it.
  const atLeast = Math.max(rows + 1, expected / 1.5);
  checkLimit('rows', atLeast, fileName);
  checkLimit('values', atLeast * dimension, fileName);
  const wanted = Math.max(expected * 1.05, rows * 1.1);
  return Math.floor(Math.min(wanted + 1, LIMITS.rows, LIMITS.values / dimension));
}

function enlarged<T extends Float64Array | Uint32Array>(
  Type: Parameters<typeof sharedArray<T>>[0],
  old: T,
  length: number,
): T {
  const array = sharedArray(Type, length);
  array.set(old);
  return array;
}
