import { stat } from 'node:fs/promises';
import { type Dataset, loadDataset, type TableFile } from '../analysis/dataset';
import type { Monitor } from '../core/monitor';
import { FEWEST_DIVIDED_BYTES } from '../table/division';
import type { Choices } from '../table/types';
import { scanInParts } from '../worker/load';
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
  const read = (size >= FEWEST_DIVIDED_BYTES && (await scanOnThreads(file, monitor))) || file;
  return loadDataset(read.source, read.choices, {}, monitor, read);
}

async function scanOnThreads(file: TableFile, monitor: Monitor): Promise<TableFile | undefined> {
  const pool = new Pool().warm();
  try {
    return await scanInParts(pool, file, {
      onProgress: ({ phase, fraction }) => monitor(phase, fraction),
    });
  } finally {
    pool.dispose();
  }
}
