import { ambiguousMark, provenMark } from '../cells/numbers';
import type { Column, DecimalMark } from '../types';

type Marks = Set<DecimalMark | undefined>;

interface SampledColumn {
  column: Column;
  cells: string[];
}

/** Gives each column its decimal mark, where its own cells or the rest of the file prove one. */
export function settleMarks(
  columns: SampledColumn[],
  delimiter: string,
  chosen?: DecimalMark,
): void {
  const fileMarks = new Set(columns.flatMap((sampled) => [...proofsOf(sampled)]));
  for (const sampled of columns) {
    sampled.column.decimal = chosen ?? markOfColumn(sampled, fileMarks, delimiter);
  }
}

function proofsOf({ cells, column }: SampledColumn): Marks {
  return new Set(cells.map((cell) => provenMark(cell, column.unit)));
}

export function markOfColumn(
  sampled: SampledColumn,
  fileMarks: Marks,
  delimiter: string,
): DecimalMark | undefined {
  const proofs = proofsOf(sampled);
  const proven = proofs.has('.') || proofs.has(',');
  return proven ? soleMark(proofs) : markByContext(sampled, fileMarks, delimiter);
}

export function soleMark(marks: Marks): DecimalMark | undefined {
  return marks.has('.') === marks.has(',') ? undefined : marks.has('.') ? '.' : ',';
}

/** For a column whose numbers are all whole or look like 1,234. */
function markByContext(
  { cells, column }: SampledColumn,
  fileMarks: Marks,
  delimiter: string,
): DecimalMark | undefined {
  const seen = soleMark(new Set(cells.map((cell) => ambiguousMark(cell, column.unit))));
  if (column.axis) return seen;
  const fileMark = soleMark(fileMarks);
  if (seen === undefined) return undefined;
  if (seen === fileMark) return seen;
  // Semicolons are what spreadsheets write where a point separates thousands.
  if (seen === '.' && !fileMarks.has(',')) return delimiter === ';' ? undefined : '.';
  // Against the file's own mark, it takes "950" beside "1.234", or a plain CSV, to show thousands.
  return delimiter === ',' || cells.some((cell) => /^-?\d{1,3}$/.test(cell)) ? fileMark : undefined;
}
