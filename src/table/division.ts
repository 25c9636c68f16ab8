import type { Monitor } from '../core/monitor';
import { sharedArray } from '../core/shared-array';
import { LIMITS } from './limits';
import { bodyOf, type Room, type Scan, scanRange } from './scan';
import { type ByteRange, linesOf } from './text/chunks';
import type { Format, Source } from './types';

/** A table cut between lines, so that threads can read its parts at once into one set of arrays. */
export interface Division {
  format: Format;
  /** A place for every line. */
  room: Room;
  /** A cut may fall inside a quoted cell. The part before it then fails with an open quote. */
  parts: { range: ByteRange; room: Room }[];
  /** One shared count of the parts that threads have taken. */
  taken: Int32Array;
}

/** Undefined where the lines are so many that a place for each would be past a limit. */
export function divide(
  source: Source,
  format: Format,
  count: number,
  monitor: Monitor,
): Division | undefined {
  const body = bodyOf(source, format);
  const mostLines = Math.min(LIMITS.rows, LIMITS.values / format.dimension);
  const ranges = [{ ...body }];
  let lineCount = 0;
  for (const { firstLine, offsets } of linesOf(source, format.dialect.encoding, body)) {
    const done = (offsets[0] - body.start) / (body.end - body.start);
    monitor('Counting the lines', done);
    if (lineCount > done * mostLines) return undefined;
    if (done >= ranges.length / count) {
      ranges[ranges.length - 1].end = offsets[0];
      ranges.push({ start: offsets[0], end: body.end, firstLine });
    }
    lineCount += offsets.length;
  }
  const room = {
    values: sharedArray(Float64Array, lineCount * format.dimension),
    offsets: sharedArray(Float64Array, lineCount),
    lines: sharedArray(Uint32Array, lineCount),
  };
  const starts = [...ranges.map(({ firstLine }) => firstLine - body.firstLine), lineCount];
  const parts = ranges.map((range, i) => ({
    range,
    room: within(room, starts[i], starts[i + 1], format),
  }));
  return { format, room, parts, taken: sharedArray(Int32Array, 1) };
}

/** Reads parts until none is left, and returns its own scans by the number of their part. */
export function scanParts(
  source: Source,
  { format, parts, taken }: Division,
  monitor: Monitor,
): Map<number, Scan> {
  const scans = new Map<number, Scan>();
  const report: Monitor = (phase) => monitor(phase, Math.min(1, (taken[0] - 1) / parts.length));
  try {
    for (let part; (part = Atomics.add(taken, 0, 1)) < parts.length;) {
      scans.set(part, scanRange(source, format, parts[part].range, report, parts[part].room));
    }
  } finally {
    // After a failure, the other threads need not go on.
    Atomics.store(taken, 0, parts.length);
  }
  return scans;
}

/** The parts' scans as one, closing the gaps that lines without a row have left. */
export function gather({ format, room }: Division, scans: Scan[]): Scan {
  const tallRows: number[] = [];
  let rowCount = 0;
  for (const { values, offsets, lines, ...scan } of scans) {
    if (lines.byteOffset !== rowCount * lines.BYTES_PER_ELEMENT) {
      room.values.set(values, rowCount * format.dimension);
      room.offsets.set(offsets, rowCount);
      room.lines.set(lines, rowCount);
    }
    for (const row of scan.tallRows) tallRows.push(rowCount + row);
    rowCount += scan.rowCount;
  }
  return {
    ...within(room, 0, rowCount, format),
    rowCount,
    tallRows,
    tallRowEnds: scans.flatMap(({ tallRowEnds }) => tallRowEnds),
    outOfRange: scans.reduce((sum, { outOfRange }) => sum + outOfRange, 0),
  };
}

function within(
  { values, offsets, lines }: Room,
  from: number,
  to: number,
  { dimension }: Format,
): Room {
  return {
    values: values.subarray(from * dimension, to * dimension),
    offsets: offsets.subarray(from, to),
    lines: lines.subarray(from, to),
  };
}
