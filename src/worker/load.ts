import type { TableFile } from '../analysis/dataset';
import { type DividedFile, scanDivided } from '../analysis/divide-file';
import type { Branch } from '../core/build/branch';
import type { Trunk } from '../core/build/build-tree-data';
import { InputError } from '../core/errors';
import type { Monitor, Watch } from '../core/monitor';
import type { TreeOptions } from '../core/tree-options';
import type { Scan } from '../table/scan';
import { runAll, type Runner } from './parts';
import type { Described } from './tasks';

/** Reads and indexes a file, on several threads where it is large. */
export async function load(
  runner: Runner,
  file: TableFile,
  tree: TreeOptions,
  watch: Watch,
): Promise<Described> {
  const options = { ...watch, long: true };
  const divided = await runner.run('divide', { ...file, threads: runner.width }, options);
  const read = divided ? await scanParts(runner, file, divided, watch) : file;
  const input = { file: read, tree, threads: runner.width };
  const started = await runner.run('startDataset', input, options);
  const branches = await growBranches(runner, started.index.trunk, watch);
  return runner.run('finishDataset', { started, branches }, options);
}

/** The largest go first, so that the threads end together. */
export async function growBranches(
  runner: Runner,
  { stock, buds }: Trunk,
  watch: Watch,
): Promise<Branch[]> {
  const bySize = buds.toSorted((a, b) => b.end - b.start - (a.end - a.start));
  const inputs = bySize.map((bud) => ({ stock, bud }));
  const branches = await runAll(runner, 'growBranch', inputs, 'Building the index', watch);
  return buds.map((bud) => branches[bySize.indexOf(bud)]);
}

/**
 * The file with its rows scanned, or as it was where it must be read in one piece. With `monitor`,
 * the calling thread reads too.
 */
export async function scanParts(
  runner: Runner,
  file: TableFile,
  divided: DividedFile,
  watch: Watch,
  monitor?: Monitor,
): Promise<TableFile> {
  const { source, plan, division } = divided;
  try {
    const inputs = Array<DividedFile>(runner.width).fill(divided);
    const shares = await Promise.all([
      runAll(runner, 'scanParts', inputs, 'Reading', watch),
      Promise.resolve().then(() => (monitor ? [scanDivided(divided, monitor)] : [])),
    ]);
    const scans: Scan[] = [];
    for (const share of shares.flat()) share.forEach((scan, part) => (scans[part] = scan));
    return { ...file, source, scanned: { plan, division, scans } };
  } catch (error) {
    // What a part cannot settle alone, such as a quote or a decimal mark, the whole file may.
    if (error instanceof InputError) return file;
    throw error;
  }
}
