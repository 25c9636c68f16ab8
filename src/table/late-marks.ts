import type { Monitor } from '../core/monitor';
import { ambiguousMark, provenMark } from './cells/numbers';
import { markOfColumn } from './guess/decimal-marks';
import { isRow } from './row-kinds';
import { bodyOf } from './scan';
import { forEachRecord } from './text/records';
import type { Format, Source } from './types';

/** Looks past the sample for the cells that settle a column's decimal mark. */
export function settleByWholeColumns(
  source: Source,
  format: Format,
  indexes: number[],
  monitor: Monitor,
): void {
  const { dialect, layout } = format;
  const open = indexes
    .filter((index) => format.columns[index].decimal === undefined)
    .map((index) => ({ index, column: format.columns[index], cells: new Map<string, string>() }));
  forEachRecord(
    source,
    dialect,
    bodyOf(source, format),
    (cells) => {
      if (!isRow(cells, layout, dialect)) return;
      for (const { index, column, cells: examples } of open) {
        const cell = cells[index] ?? '';
        // One example of each kind of cell is all the evidence there is.
        examples.set(`${provenMark(cell, column.unit)} ${ambiguousMark(cell, column.unit)}`, cell);
      }
    },
    (offset) => monitor('Reading', offset / source.size),
  );
  const fileMarks = new Set(format.columns.map(({ decimal }) => decimal));
  for (const { column, cells } of open) {
    column.decimal = markOfColumn(
      { column, cells: [...cells.values()] },
      fileMarks,
      dialect.delimiter,
    );
  }
}
