import { stat } from 'node:fs/promises';
import { type Dataset, finishDataset, startDataset, type TableFile } from '../analysis/dataset';
import { divideFile, FEWEST_DIVIDED_BYTES } from '../analysis/divide-file';
import type { Monitor, Watch } from '../core/monitor';
import type { Choices } from '../table/types';
import { scanParts } from '../worker/load';
import { Pool } from '../worker/pool';
import { choicesOf } from './options';
import { progressMonitor } from './terminal';

export async function openFile(path: string, flags: Choices): Promise<Dataset> {
  const file: TableFile = { source: { kind: 'file', path }, choices: choicesOf(flags) };
  const monitor = progressMonitor();
  const size = await stat(path).then(
    (stats) => stats.size,
    () => 0,
  );
  const read = size >= FEWEST_DIVIDED_BYTES ? await scanOnThreads(file, monitor) : file;
  return finishDataset(startDataset(read, {}, monitor));
}

/** This thread divides the file while the others start. */
async function scanOnThreads(file: TableFile, monitor: Monitor): Promise<TableFile> {
  const pool = new Pool().warm();
  try {
    const divided = divideFile(file, pool.width, monitor);
    const watch: Watch = { onProgress: ({ phase, fraction }) => monitor(phase, fraction) };
    return divided ? await scanParts(pool, file, divided, watch) : file;
  } finally {
    pool.dispose();
  }
}
