import { locate } from '../../core/cells';
import { InputError } from '../../core/errors';
import { pointOf } from '../../core/point-index';
import type { QueryStats } from '../../core/search/probe';
import type { QueryOptions } from '../../core/search/query';
import { embed } from '../../core/space';
import { cellNumber } from '../../table/rows';
import { withSource } from '../../table/sources';
import { type Dataset, searchedIndex } from '../dataset';
import {
  lookup,
  type LookupQuery,
  resolveTarget,
  type ShownRow as WholeRow,
  type Target,
} from '../lookup';
import { type Contribution, contributions } from './contributions';
import { project, type Projection } from './projection';

export type Search = Omit<LookupQuery, 'target' | 'limit'>;

export interface ShownRow {
  row: number;
  line: number;
  label: string;
  /** Under the answer's `headings`. */
  cells: string[];
}

export interface Neighbor extends ShownRow {
  rank: number;
  distance: number;
  /** Each cell as a number, to sort by, or null. */
  numbers: (number | null)[];
  causes: Contribution[];
  position?: number[];
}

export interface Answer {
  target: Target;
  /** The row that was looked up, if it was one. */
  origin?: ShownRow;
  position?: number[];
  /** The node of the leaf that holds the query. */
  leaf: number;
  headings: string[];
  neighbors: Neighbor[];
  /** How many neighbors were found, listed or not. */
  total: number;
  visited: QueryStats;
}

/** One target that cannot be looked up does not spoil the others. */
export type Outcome = Answer | { target: Target; problem: string };

/** A table any larger would be slow to show. Copying and exporting give everything. */
const MOST_LISTED = 1000;
const MOST_COLUMNS = 40;
const LONGEST_CELL = 200;

/** Positions are given only with a projection. */
export function answerAll(
  dataset: Dataset,
  targets: Target[],
  search: Search,
  projection?: Projection,
): Outcome[] {
  const limit = Math.ceil(MOST_LISTED / targets.length);
  return targets.map((target) => {
    try {
      return answer(dataset, { ...search, target, limit }, projection);
    } catch (error) {
      // A file that has changed fails the whole request, so that it is read again.
      if (!(error instanceof InputError) || error.name === 'SourceChanged') throw error;
      return { target, problem: error.message };
    }
  });
}

function answer(dataset: Dataset, asked: LookupQuery, projection?: Projection): Answer {
  const { table, index } = dataset;
  const { query, neighbors, total, visited } = lookup(dataset, asked);
  const columns = [...table.names.keys()]
    .filter((column) => column !== table.labelColumn)
    .slice(0, MOST_COLUMNS);
  const show = ({ row, line, label, cells }: WholeRow): ShownRow => ({
    row,
    line,
    label: shorten(label),
    cells: columns.map((column) => shorten(cells[column] ?? '')),
  });
  const point = embed(index.space, query.values);
  return {
    target: asked.target,
    origin: query.row === undefined ? undefined : show(query as WholeRow),
    position: projection && project(index.space, projection, point),
    leaf: locate(searchedIndex(dataset).tree, point).node,
    headings: columns.map((column) => table.names[column]),
    neighbors: neighbors.map((neighbor, place) => {
      const other = pointOf(index, neighbor.row - 1) as Float64Array;
      return {
        ...show(neighbor),
        rank: place + 1,
        distance: neighbor.distance,
        numbers: columns
          .map((column) => cellNumber(table, neighbor.cells, column))
          .map((number) => (Number.isNaN(number) ? null : number)),
        causes: neighbor.distance === 0 ? [] : contributions(index.space, point, other),
        position: projection && project(index.space, projection, other),
      };
    }),
    total,
    visited,
  };
}

/** A lookup as the tree is asked it, to be searched again another way. */
export function treeQuery(
  dataset: Dataset,
  target: Target,
  { k, radius, eps }: Search,
): { point: Float64Array; options: QueryOptions } {
  const { point, exclude } = withSource(dataset.source, (source) =>
    resolveTarget(dataset, source, target),
  );
  const count = k ?? (radius === undefined ? undefined : Infinity);
  return { point, options: { k: count, radius, eps, exclude } };
}

export function shorten(text: string): string {
  return text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL - 1)}…` : text;
}
