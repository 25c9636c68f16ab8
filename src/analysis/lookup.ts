import { Avd } from '../core/avd/avd';
import type { AvdData } from '../core/avd/avd-data';
import { InputError } from '../core/errors';
import { openIndex, pointOf } from '../core/point-index';
import type { QueryStats } from '../core/search/probe';
import { embed } from '../core/space';
import { checkLimit } from '../table/limits';
import { lineOfRow } from '../table/lines';
import { checkRow, labelOf, readRows, skipReason, valuesOf } from '../table/rows';
import { withSource } from '../table/sources';
import { checkTypedPoint, parseTypedPoint } from '../table/typed-point';
import type { Source, Table } from '../table/types';
import { searchedIndex, type Dataset } from './dataset';

export { findRows, type FoundRow, type FoundRows } from './find-rows';

/** Typed text and values are in the file's units; geographic ones are latitude, longitude. */
export type Target = { row: number } | { at: string } | { values: number[] };

export interface LookupQuery {
  target: Target;
  k?: number;
  /** Without `k`, every row within it is found. */
  radius?: number;
  eps?: number;
  /** The most neighbors to list. */
  limit?: number;
  /** A diagram over the searched index, to ask in place of the tree. It finds one row. */
  avd?: AvdData;
}

export interface ShownRow {
  row: number;
  line: number;
  label: string;
  cells: string[];
  values: number[];
}

export interface Neighbor extends ShownRow {
  distance: number;
}

export interface Answer {
  query: Partial<ShownRow> & { values: number[] };
  neighbors: Neighbor[];
  /** How many neighbors were found, listed or not. */
  total: number;
  visited: QueryStats;
}

export interface ResolvedTarget {
  query: Answer['query'];
  /** The point to give the tree, and the id to leave out. */
  point: Float64Array;
  exclude?: number;
}

export function lookup(
  dataset: Dataset,
  { target, k, radius, eps, limit, avd }: LookupQuery,
): Answer {
  return withSource(dataset.source, (source) => {
    const { query, point, exclude } = resolveTarget(dataset, source, target);
    const searcher = avd ? new Avd(avd) : openIndex(searchedIndex(dataset));
    const most = k ?? (radius === undefined ? undefined : Infinity);
    const { ids, distances } = searcher.nearest(point, { k: most, eps, radius, exclude });
    const rows = ids.slice(0, limit).map((id) => id + 1);
    checkLimit('neighbors', rows.length, `A list of ${rows.length} rows`);
    const neighbors = showRows(source, dataset.table, rows).map((shown, rank) => ({
      ...shown,
      distance: distances[rank],
    }));
    return { query, neighbors, total: ids.length, visited: searcher.lastVisit() };
  });
}

export function resolveTarget(
  { table, index }: Dataset,
  source: Source,
  target: Target,
): ResolvedTarget {
  if (!('row' in target)) {
    const values = 'at' in target ? parseTypedPoint(table, target.at) : target.values;
    checkTypedPoint(table, values);
    return { query: { values }, point: embed(index.space, values) };
  }
  const { row } = target;
  checkRow(table, row);
  const [query] = showRows(source, table, [row]);
  const point = pointOf(index, row - 1);
  if (point) return { query, point, exclude: row - 1 };
  throw new InputError(
    `Row ${row} (line ${query.line}) was skipped: ${skipReason(table, query.cells, row)}.`,
  );
}

export function showRows(source: Source, table: Table, rows: number[]): ShownRow[] {
  return readRows(source, table, rows).map((cells, i) => ({
    row: rows[i],
    line: lineOfRow(table, rows[i]),
    label: labelOf(table, cells, rows[i]),
    cells,
    values: valuesOf(table, cells),
  }));
}
