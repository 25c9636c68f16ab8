import { totalsLabel } from './row-kinds';
import { readRows } from './rows';
import type { Source, Table } from './types';

/** Notes and further summaries may follow a totals row. */
const FOOTER_ROWS = 5;

/** Leaves out the totals rows at the end of the table. Returns whether the very last row is one. */
export function dropTotals(source: Source, table: Table, values: Float64Array): boolean {
  const { rowCount, dimension, labelColumn } = table;
  // In a list of word vectors, "total" is a word like any other.
  if (table.reading.metric === 'cosine' && table.dialect.delimiter === ' ') return false;
  let endsWithTotals = false;
  for (let row = rowCount; row > Math.max(1, rowCount - FOOTER_ROWS); row--) {
    const [cells] = readRows(source, table, [row]);
    const start = (row - 1) * dimension;
    const usable = !Number.isNaN(values[start]);
    const label = totalsLabel(cells);
    const labelled = label === 'whole';
    const unlabelled = labelColumn !== undefined && !cells[labelColumn]?.trim() && row > 3;
    let totals = labelled;
    if (usable && (label || unlabelled)) {
      const { summarizes, inRange } = compareWithRowsAbove(values, start, dimension);
      // A filling station may be called Total.
      totals = summarizes || (labelled && !inRange);
    }
    if (usable && !totals) break;
    values[start] = NaN;
    if (row === rowCount) endsWithTotals = totals;
  }
  return endsWithTotals;
}

function compareWithRowsAbove(
  values: Float64Array,
  start: number,
  dimension: number,
): { summarizes: boolean; inRange: boolean } {
  let summarizes = true;
  let inRange = true;
  for (let position = 0; position < dimension; position++) {
    let [sum, count, min, max] = [0, 0, Infinity, -Infinity];
    for (let at = 0; at < start; at += dimension) {
      if (Number.isNaN(values[at])) continue;
      const value = values[at + position];
      sum += value;
      count++;
      min = Math.min(min, value);
      max = Math.max(max, value);
    }
    const value = values[start + position];
    const near = (target: number): boolean => Math.abs(value - target) <= (max - min) / 200;
    summarizes &&= near(sum) || near(sum / count);
    const margin = (max - min) / 2 + Math.abs(value) / 5;
    inRange &&= value >= min - margin && value <= max + margin;
  }
  return { summarizes, inRange };
}
