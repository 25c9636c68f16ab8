import { looksNumeric } from '../../table/cells/numbers';
import { splitPoint } from '../../table/cells/points';
import type { DecimalMark, Table } from '../../table/types';

export interface CsvDialect {
  delimiter: string;
  decimal: DecimalMark;
  /** Puts an apostrophe before text that a spreadsheet would run as a formula. */
  guardFormulas: boolean;
}

const FORMULA = /^[\t\r]|^\s*[=+\-@]/;
const NEEDS_QUOTES = /["\r\n]/;

/** The table's own separator and decimal mark. */
export function dialectOf({ dialect, decimal }: Table, guardFormulas = true): CsvDialect {
  return {
    delimiter: dialect.delimiter === '  ' ? '\t' : dialect.delimiter,
    decimal,
    guardFormulas,
  };
}

export function csvLine(cells: string[], dialect: CsvDialect): string {
  return `${csvCells(cells, dialect)}\n`;
}

export function csvCells(cells: string[], dialect: CsvDialect): string {
  let text = csvCell(cells[0], dialect);
  for (let i = 1; i < cells.length; i++) text += dialect.delimiter + csvCell(cells[i], dialect);
  return text;
}

/** The shortest digits that read back as the same number. NaN is an empty cell. */
export function numberText(value: number, { decimal }: CsvDialect): string {
  if (Number.isNaN(value)) return '';
  return decimal === '.' ? String(value) : String(value).replace('.', ',');
}

export function csvCell(cell: string, { delimiter, guardFormulas }: CsvDialect): string {
  const text = guardFormulas && isFormula(cell) ? `'${cell}` : cell;
  // Between spaces, an empty cell would vanish.
  const spaced = delimiter === ' ' && (text === '' || text.includes('\t'));
  const quoted = spaced || text.includes(delimiter) || NEEDS_QUOTES.test(text);
  return quoted ? `"${text.replaceAll('"', '""')}"` : text;
}

function isFormula(cell: string): boolean {
  // Digits and letters, which is nearly always, start none.
  const first = cell.charCodeAt(0);
  if ((first >= 48 && first <= 57) || (first >= 65 && first < 127)) return false;
  return FORMULA.test(cell) && !looksNumeric(cell) && !splitPoint(cell)?.parts.every(looksNumeric);
}
