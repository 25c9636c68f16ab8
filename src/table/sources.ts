import { closeSync, constants, fstatSync, openSync, readSync, statSync, type Stats } from 'node:fs';
import { basename } from 'node:path';
import { InputError, messageOf } from '../core/errors';
import { SourceChanged } from './errors';
import type { Source } from './types';

export { SourceChanged };

/** Tells one version of a file from another. */
export type Stamp = string;

export type SourceSpec =
  | { kind: 'file'; path: string; stamp?: Stamp }
  | { kind: 'bytes'; name: string; bytes: Uint8Array };

/** Opens the source for the length of `use`. With a stamp, only that version of a file opens. */
export function withSource<T>(spec: SourceSpec, use: (source: Source) => T, stamp?: Stamp): T {
  if (spec.kind === 'file') return withFile(spec.path, use, stamp ?? spec.stamp);
  const { name, bytes } = spec;
  return use({
    name,
    size: bytes.length,
    read: (offset, length) => bytes.subarray(offset, offset + length),
  });
}

/** The same source, tied to the version of the file that is on disk now unless it is tied already. */
export function stamped(spec: SourceSpec): SourceSpec {
  if (spec.kind === 'bytes' || spec.stamp !== undefined) return spec;
  try {
    return { ...spec, stamp: stampOf(statSync(spec.path)) };
  } catch (error) {
    throw cannotOpen(spec.path, error);
  }
}

function withFile<T>(path: string, use: (source: Source) => T, stamp?: Stamp): T {
  const name = basename(path);
  let file: number;
  try {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    file = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
  } catch (error) {
    throw stamp !== undefined && isGone(error) ? new SourceChanged(name) : cannotOpen(path, error);
  }
  try {
    const stats = fstatSync(file);
    if (!stats.isFile()) {
      throw new InputError(`${path} is ${stats.isDirectory() ? 'a folder, ' : ''}not a file.`);
    }
    const expected = stamp ?? stampOf(stats);
    // By path, because an open file lives on after it is deleted or replaced.
    const checkUnchanged = (): void => {
      const now = statSync(path, { throwIfNoEntry: false });
      if (!now || stampOf(now) !== expected) throw new SourceChanged(name);
    };
    if (stampOf(stats) !== expected) throw new SourceChanged(name);
    return use({
      name,
      size: stats.size,
      read(offset, length, spare) {
        const size = Math.max(0, Math.min(length, stats.size - offset));
        const bytes =
          spare && spare.length >= size ? spare.subarray(0, size) : Buffer.allocUnsafe(size);
        const count = readSync(file, bytes, 0, bytes.length, offset);
        checkUnchanged();
        if (count < bytes.length) throw new SourceChanged(name);
        return bytes;
      },
    });
  } finally {
    closeSync(file);
  }
}

function stampOf({ size, mtimeMs, ino }: Stats): Stamp {
  return `${size}:${mtimeMs}:${ino}`;
}

function isGone(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ENOENT';
}

function cannotOpen(path: string, error: unknown): InputError {
  return new InputError(
    `Cannot open ${path}: ${isGone(error) ? 'there is no such file' : messageOf(error)}.`,
  );
}
