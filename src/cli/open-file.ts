import { stat } from 'node:fs/promises';
import { type Dataset, finishDataset, startDataset, type TableFile } from '../analysis/dataset';
import { divideFile, FEWEST_DIVIDED_BYTES } from '../analysis/divide-file';
import type { TreeOptions } from '../core/tree-options';
import type { Choices } from '../table/types';
import { scanParts } from '../worker/load';
import { CORES, Pool } from '../worker/pool';
import { choicesOf } from './options';
import { progressMonitor } from './terminal';

export async function openFile(path: string, flags: Choices, tree?: TreeOptions): Promise<Dataset> {
  const file: TableFile = { source: { kind: 'file', path }, choices: choicesOf(flags) };
  const monitor = progressMonitor();
  const size = await stat(path).then(
    (stats) => stats.size,
    () => 0,
  );
  if (size < FEWEST_DIVIDED_BYTES || CORES < 2)
    return finishDataset(startDataset(file, tree, monitor));

  // This thread divides the file while the others start, and then works beside them.
  const pool = new Pool(undefined, CORES - 1).warm();
  try {
    const divided = divideFile(file, CORES, monitor);
    const read = divided ? await scanParts(pool, file, divided, {}, monitor) : file;
    pool.dispose();
    return finishDataset(startDataset(read, tree, monitor));
  } finally {
    pool.dispose();
  }
}
