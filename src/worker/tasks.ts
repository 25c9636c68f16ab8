import {
  bytesHeldBy,
  type Dataset,
  type DatasetDescription,
  describeDataset,
  finishDataset,
  startDataset,
  type StartedDataset,
  type TableFile,
} from '../analysis/dataset';
import { divideFile, scanDivided } from '../analysis/divide-file';
import { narrowDataset } from '../analysis/filter/narrow';
import { findRows, lookup } from '../analysis/lookup';
import type { Branch } from '../core/build/branch';
import { growBranch, type Stock } from '../core/build/build-tree-data';
import type { Bud } from '../core/build/pending-cell';
import type { Monitor } from '../core/monitor';
import { rebuildIndex } from '../core/point-index';
import type { TreeOptions } from '../core/tree-options';
import { planTable } from '../table/plan';
import { withSource } from '../table/sources';
import { explorerTasks } from './explorer-tasks';
import { viewTasks } from './view-tasks';
import { wholeTableTasks } from './whole-table-tasks';

/** Everything that a worker can be asked to do. Inputs and outputs cross threads as plain data. */
export const tasks = {
  plan: (input: TableFile) =>
    withSource(input.source, (source) => planTable(source, input.choices)),

  divide: ({ threads, ...file }: TableFile & { threads: number }, monitor: Monitor) =>
    divideFile(file, threads, monitor),

  scanParts: scanDivided,

  startDataset: (
    input: { file: TableFile; tree: TreeOptions; threads: number },
    monitor: Monitor,
  ) => startDataset(input.file, input.tree, monitor, input.threads),

  growBranch: (input: { stock: Stock; bud: Bud }, monitor: Monitor) =>
    growBranch(input.stock, input.bud, monitor),

  finishDataset: (input: { started: StartedDataset; branches: Branch[] }) =>
    described(finishDataset(input.started, input.branches)),

  rebuild({ dataset, tree }: { dataset: Dataset; tree: TreeOptions }, monitor: Monitor): Described {
    const index = rebuildIndex(dataset.index, tree, monitor);
    const matching = dataset.matching && {
      ...dataset.matching,
      ...rebuildIndex(dataset.matching, tree, monitor),
    };
    return described({ ...dataset, index, matching });
  },

  narrow: (input: { dataset: Dataset; where: string[] }, monitor: Monitor) =>
    described(narrowDataset(input.dataset, input.where, monitor)),

  lookup: (input: { dataset: Dataset; query: Parameters<typeof lookup>[1] }) =>
    lookup(input.dataset, input.query),

  findRows: (input: { dataset: Dataset; text: string; limit: number }, monitor: Monitor) =>
    findRows(input.dataset, input.text, input.limit, monitor),

  ...explorerTasks,
  ...viewTasks,
  ...wholeTableTasks,
};

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type TaskOutput<Name extends TaskName> = ReturnType<(typeof tasks)[Name]>;

export interface Described {
  dataset: Dataset;
  summary: DatasetDescription;
  bytes: number;
}

function described(dataset: Dataset): Described {
  return { dataset, summary: describeDataset(dataset), bytes: bytesHeldBy(dataset) };
}
