import { stat } from 'node:fs/promises';
import { type Dataset, finishDataset, startDataset, type TableFile } from '../analysis/dataset';
import { divideFile, FEWEST_DIVIDED_BYTES } from '../analysis/divide-file';
import type { Monitor } from '../core/monitor';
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
  const shared = size >= FEWEST_DIVIDED_BYTES && CORES > 1;
  const read = shared ? await scanOnThreads(file, monitor) : file;
  return finishDataset(startDataset(read, tree, monitor));
}

/** This thread divides the file while the others start, and then reads beside them. */
async function scanOnThreads(file: TableFile, monitor: Monitor): Promise<TableFile> {
  const pool = new Pool(undefined, CORES - 1).warm();
  try {
    const divided = divideFile(file, CORES, monitor);
    return divided ? await scanParts(pool, file, divided, {}, monitor) : file;
  } finally {
    pool.dispose();
  }
}
