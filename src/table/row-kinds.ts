import { looksNumeric } from './cells/numbers';
import { COMMENT_MARK } from './text/records';
import type { Dialect, Layout } from './types';

const TOTALS =
  /^((grand|sub)[ -]?)?(totals?|totale|totaal|totaux|sum|summe|suma|gesamt(summe)?|insgesamt|overall|average|mean|итого|合計|合计)(?<rest>[\s:].*|)$/i;

const DOS_END_OF_FILE = '\x1a';

export function isBlank(cells: string[]): boolean {
  return cells.every((cell) => cell.trim() === '' || cell === DOS_END_OF_FILE);
}

/** Whether a record below the header is a row: not blank, a comment or the header again. */
export function isRow(cells: string[], layout: Layout, { delimiter }: Dialect): boolean {
  const first = cells[0];
  const code = first.charCodeAt(0);
  // Digits and letters, which is nearly always, start neither a comment nor a blank line.
  if (!(code >= 48 && code !== 96 && code < 127)) {
    if (isBlank(cells)) return false;
    if (COMMENT_MARK.test(first)) {
      // "#1 Diner", "#ff0000" and the word "%" are data where the rest of the row fits.
      const spaced = delimiter !== ' ' && /^\s*(#+|\/\/|%+)\s/.test(first);
      const fits = cells.length === layout.width && cells.some(looksNumeric);
      return layout.startsWithText && fits && !spaced;
    }
  }
  const { header } = layout;
  return !(header && first === header[0] && header.every((name, i) => name === cells[i]));
}

/** Whether the record's first text is a word such as "Total", or only starts with one. */
export function totalsLabel(cells: string[]): 'whole' | 'start' | undefined {
  const text = cells.find((cell) => cell.trim() !== '' && !looksNumeric(cell))?.trim() ?? '';
  const rest = TOTALS.exec(text)?.groups?.rest;
  return rest === undefined ? undefined : /^(\s*:|\s+\(.*\))?$/.test(rest) ? 'whole' : 'start';
}
