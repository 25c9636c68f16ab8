import type { TableFile } from '../analysis/dataset';
import { InputError } from '../core/errors';
import type { Watch } from '../core/monitor';
import type { TreeOptions } from '../core/tree-options';
import { runAll, type Runner } from './parts';
import type { Described } from './tasks';

/** Reads and indexes a file, on several threads where it is large. */
export async function load(
  runner: Runner,
  file: TableFile,
  tree: TreeOptions,
  watch: Watch,
): Promise<Described> {
  const scanned = await scanInParts(runner, file, watch);
  return runner.run('load', { ...(scanned ?? file), tree }, { ...watch, long: true });
}

/** Undefined where the file is better read in one piece. */
export async function scanInParts(
  runner: Runner,
  file: TableFile,
  watch: Watch,
): Promise<TableFile | undefined> {
  const options = { ...watch, long: true };
  const { source, division } = await runner.run(
    'divide',
    { ...file, threads: runner.width },
    options,
  );
  if (!division) return undefined;
  try {
    const parts = division.parts.map((part) => ({ ...part, source, format: division.format }));
    const scans = await runAll(runner, 'scanPart', parts, 'Reading', watch);
    return { ...file, source, scanned: { division, scans } };
  } catch (error) {
    // What a part cannot settle alone, such as a quote or a decimal mark, the whole file may.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
