import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../core/errors';

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be too large',
  ENOENT: 'its folder does not exist',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  EISDIR: 'it is a folder',
};

type Blocks = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** Writes a file that appears whole or not at all, and that is none of the files in `inputs`. */
export async function writeWhole(path: string, blocks: Blocks, inputs: string[]): Promise<void> {
  await refuseInputs(path, inputs);
  try {
    const existing = await stat(path).catch(() => undefined);
    // A device or a pipe is written to, not replaced.
    if (existing && !existing.isFile()) return await pipeline(blocks, createWriteStream(path));
    await replace(existing ? await realpath(path) : path, blocks, existing?.mode);
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
    throw cause ? new InputError(`Cannot write ${path}: ${cause}.`) : error;
  }
}

export async function refuseInputs(path: string, inputs: string[]): Promise<void> {
  for (const input of inputs) {
    if (await isSameFile(path, input)) {
      throw new InputError(
        `${basename(path)} is an input, and Nearby never changes one. Choose another name.`,
      );
    }
  }
}

/** Sees through links and through names that differ only in case. */
export async function isSameFile(a: string, b: string): Promise<boolean> {
  const [first, second] = await Promise.all(
    [a, b].map((path) => stat(path, { bigint: true }).catch(() => undefined)),
  );
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}

async function replace(path: string, blocks: Blocks, mode?: number): Promise<void> {
  const partial = join(dirname(path), `.nearby-${randomUUID()}.partial`);
  const stream = createWriteStream(partial, { flags: 'wx', mode });
  const closed = new Promise<void>((resolve) => stream.once('close', resolve));
  try {
    await pipeline(blocks, stream);
    await rename(partial, path);
  } finally {
    await closed;
    await rm(partial, { force: true });
  }
}
