import type { Branch } from '../core/build/branch';
import type { Metric } from '../core/metric';
import { unmonitored, type Monitor } from '../core/monitor';
import { finishIndex, type PointIndex, type StartedIndex, startIndex } from '../core/point-index';
import { fitSpace, type Space, unitOf } from '../core/space';
import type { TreeStats } from '../core/tree-data';
import type { TreeOptions } from '../core/tree-options';
import { coordinateNames } from '../table/column-choice';
import { lineOfRow } from '../table/lines';
import { loadTable, type Scanned } from '../table/load';
import { readRows, skipReason } from '../table/rows';
import { stamped, withSource, type SourceSpec } from '../table/sources';
import type { Alternative, Choices, SkippedRow, Table } from '../table/types';

/** A file, read and indexed, as plain data that threads share. */
export interface Dataset {
  /** Stamped, so `withSource` opens only the version that was indexed. */
  source: SourceSpec;
  table: Table;
  index: PointIndex;
  /** The rows that a filter lets through. Any row can still be the query. */
  matching?: PointIndex & { where: string };
}

export function searchedIndex({ index, matching }: Dataset): PointIndex {
  return matching ?? index;
}

/** The memory that a dataset holds: its indexes, its rows' places in the file, and any unsaved text. */
export function bytesHeldBy({ source, table, index, matching }: Dataset): number {
  const indexes = matching ? [index, matching] : [index];
  const holders = [
    source,
    table,
    ...indexes.flatMap((each) => [each, each.tree, each.tree.sketch]),
  ];
  const arrays = holders
    .flatMap((holder) => Object.values(holder ?? {}))
    .filter(ArrayBuffer.isView);
  const buffers = new Set(arrays.map(({ buffer }) => buffer));
  return [...buffers].reduce((sum, { byteLength }) => sum + byteLength, 0);
}

export interface DatasetDescription {
  /** All the file's columns, and those that are searched. */
  names: string[];
  columns: string[];
  metric: Metric;
  unit: string;
  labelColumn?: number;
  rows: number;
  indexed: number;
  skipped: number;
  alternatives: Alternative[];
  /** The conditions in force, and how many rows meet them. */
  filter?: { where: string; rows: number };
  /** Of the tree that is searched. */
  tree: TreeStats;
}

export interface TableFile {
  source: SourceSpec;
  choices: Choices;
  scanned?: Scanned;
  /** Another file's space to place the rows in, in place of one fitted to them. */
  space?: Space;
}

/** Fewer values are built on one thread sooner than several have compiled the builder. */
const FEWEST_SHARED_OUT = 2 ** 23;

/** A file that is read, with its index begun. */
export interface StartedDataset extends Omit<Dataset, 'index' | 'matching'> {
  index: StartedIndex;
}

export function startDataset(
  { source: spec, choices, scanned, space }: TableFile,
  treeOptions?: TreeOptions,
  monitor: Monitor = unmonitored,
  threads = 1,
): StartedDataset {
  const source = stamped(spec);
  const { table, values } = withSource(source, (opened) =>
    loadTable(opened, choices, monitor, scanned),
  );
  const fitted = space ?? fitSpace(values, table.dimension, table.reading.metric);
  const builders = values.length < FEWEST_SHARED_OUT ? 1 : threads;
  return { source, table, index: startIndex(values, fitted, treeOptions, monitor, builders) };
}

export function finishDataset(started: StartedDataset, branches?: Branch[]): Dataset {
  return { ...started, index: finishIndex(started.index, branches) };
}

/** Reads and indexes a file on this thread. */
export function loadDataset(
  source: SourceSpec,
  choices: Choices = {},
  treeOptions?: TreeOptions,
  monitor?: Monitor,
): Dataset {
  return finishDataset(startDataset({ source, choices }, treeOptions, monitor));
}

export function describeDataset({ table, index, matching }: Dataset): DatasetDescription {
  const { names, reading, labelColumn, rowCount, skipped, alternatives } = table;
  return {
    names,
    columns: coordinateNames(table),
    metric: reading.metric,
    unit: unitOf(reading.metric),
    labelColumn,
    rows: rowCount,
    indexed: rowCount - skipped.length,
    skipped: skipped.length,
    alternatives,
    filter: matching && { where: matching.where, rows: matching.tree.ids.length },
    tree: (matching ?? index).tree.stats,
  };
}

/** A page of the rows that have no usable point, each with its reason. */
export function skippedRows(
  { source, table }: Dataset,
  offset: number,
  limit: number,
): SkippedRow[] {
  const rows = table.skipped.subarray(offset, offset + limit);
  return withSource(source, (opened) => readRows(opened, table, rows)).map((cells, i) => ({
    row: rows[i],
    line: lineOfRow(table, rows[i]),
    reason: skipReason(table, cells, rows[i]),
  }));
}
