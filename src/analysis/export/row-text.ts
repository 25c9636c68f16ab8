import type { Table } from '../../table/types';
import { csvCells, type CsvDialect, csvLine } from './csv';

/** A row as exactly as many cells as the header has, so that added cells stay under their names. */
export function rowText(
  { layout, dialect: own }: Table,
  cells: string[],
  dialect: CsvDialect,
): string {
  const { width } = layout;
  if (cells.length === width) return csvCells(cells, dialect);
  const fitted = Array.from({ length: width }, (_, column) => cells[column] ?? '');
  // Cells past the last column join it, so none is lost.
  const end = Math.max(width, cells.findLastIndex((cell) => cell !== '') + 1);
  fitted[width - 1] = cells.slice(width - 1, end).join(own.delimiter);
  return csvCells(fitted, dialect);
}

/** The table's header as written, then `added`, with no name twice. */
export function headerLine({ names, layout }: Table, added: string[], dialect: CsvDialect): string {
  const taken = new Set<string>();
  const keyOf = (name: string): string => name.trim().toLowerCase();
  const claim = (wanted: string): string => {
    let name = wanted;
    for (let copy = 2; taken.has(keyOf(name)); copy++) name = `${wanted}_${copy}`;
    taken.add(keyOf(name));
    return name;
  };
  const own = names.map((shown, column) => {
    const written = layout.header?.[column] ?? shown;
    return claim(taken.has(keyOf(written)) ? shown : written);
  });
  return csvLine([...own, ...added.map(claim)], dialect);
}
