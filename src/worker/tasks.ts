import {
  type Dataset,
  type DatasetDescription,
  describeDataset,
  loadDataset,
} from '../analysis/dataset';
import { narrowDataset } from '../analysis/filter/narrow';
import { findRows, lookup } from '../analysis/lookup';
import type { Monitor } from '../core/monitor';
import { rebuildIndex } from '../core/point-index';
import type { TreeOptions } from '../core/tree-options';
import { planTable } from '../table/plan';
import { type SourceSpec, withSource } from '../table/sources';
import type { Choices } from '../table/types';
import { explorerTasks } from './explorer-tasks';
import { viewTasks } from './view-tasks';
import { wholeTableTasks } from './whole-table-tasks';

/** Everything that a worker can be asked to do. Inputs and outputs cross threads as plain data. */
export const tasks = {
  plan: (input: { source: SourceSpec; choices: Choices }) =>
    withSource(input.source, (source) => planTable(source, input.choices)),

  load: (input: { source: SourceSpec; choices: Choices; tree: TreeOptions }, monitor: Monitor) =>
    described(loadDataset(input.source, input.choices, input.tree, monitor)),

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
}

function described(dataset: Dataset): Described {
  return { dataset, summary: describeDataset(dataset) };
}
