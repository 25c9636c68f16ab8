import { unmonitored } from '../core/monitor';
import type { Choices } from '../table/types';
import { type Dataset, type DatasetDescription, describeDataset, loadDataset } from './dataset';
import { narrowDataset } from './filter/narrow';
import { type Answer, lookup, type LookupQuery } from './lookup';

/** A file, read and indexed for single lookups from a script. */
export interface OpenTable {
  description: DatasetDescription;
  lookup(query: LookupQuery): Answer;
  /** The same file, finding only the rows that meet every condition. */
  where(...conditions: string[]): Omit<OpenTable, 'where'>;
}

/** Reads the file as the editor and the command line do, on the calling thread. */
export function openTable(path: string, choices: Choices = {}): OpenTable {
  const dataset = loadDataset({ kind: 'file', path }, choices);
  return {
    ...searchable(dataset),
    where: (...conditions) => searchable(narrowDataset(dataset, conditions, unmonitored)),
  };
}

function searchable(dataset: Dataset): Omit<OpenTable, 'where'> {
  return { description: describeDataset(dataset), lookup: (query) => lookup(dataset, query) };
}
