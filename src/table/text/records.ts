import Papa from 'papaparse';
import { looksNumeric } from '../cells/numbers';
import { UnclosedQuote } from '../errors';
import { LIMITS } from '../limits';
import type { Dialect, Source } from '../types';
import { chunksOf, type ByteRange } from './chunks';

/** Returns false to stop. */
export type RecordVisitor = (
  cells: string[],
  offset: number,
  line: number,
  lastLine: number,
) => boolean | void;

/** A spreadsheet's error, such as #N/A or #DIV/0!, is a cell. */
export const COMMENT_MARK = /^\s*(?!#(?:N\/A|NV|[A-Z/0]+[!?])(?:[\s,;|]|$))(#+|\/\/|%+|```)/;

type Parsed = Papa.ParseResult<string[]>;

/** A record whose quote is still open at the end of a line. */
interface OpenRecord {
  text: string;
  offset: number;
  line: number;
}

/** Visits every record, blank lines and comments too. The range must start outside quotes. */
export function forEachRecord(
  source: Source,
  dialect: Dialect,
  range: ByteRange,
  visit: RecordVisitor,
  onChunk?: (offset: number) => void,
): void {
  let open: OpenRecord | undefined;
  for (const { text, firstLine, offsets } of chunksOf(source, dialect.encoding, range)) {
    onChunk?.(offsets[0]);
    const records = open ? undefined : parseOnePerLine(text, offsets.length, dialect);
    if (records) {
      for (let i = 0; i < offsets.length; i++) {
        if (visit(records[i], offsets[i], firstLine + i, firstLine + i) === false) return;
      }
      continue;
    }
    // Quoted line breaks or stray quotes: go line by line, so that none can swallow a row.
    for (const [i, lineText] of (text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? []).entries()) {
      const line = firstLine + i;
      const record = open ?? { text: '', offset: offsets[i], line };
      record.text += lineText;
      const cells = open ? parseRest(open, lineText, dialect) : parseFirstLine(lineText, dialect);
      open = cells ? undefined : record;
      if (cells && visit(cells, record.offset, record.line, line) === false) return;
    }
  }
  if (open) throw new UnclosedQuote(open.line);
}

function parseOnePerLine(text: string, lines: number, dialect: Dialect): string[][] | undefined {
  // papaparse knows one kind of line end at a time.
  const uniform = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  const { data, errors } = parse(uniform.endsWith('\n') ? uniform : `${uniform}\n`, dialect);
  return errors.length === 0 && data.length === lines + 1 ? data : undefined;
}

/** The line's cells, or undefined if a quoted cell goes on in the next line. */
function parseFirstLine(line: string, dialect: Dialect): string[] | undefined {
  const { data, errors } = parse(terminated(line), dialect);
  if (!errors.some(({ code }) => code === 'MissingQuotes')) return data[0];
  const quotesAreText = COMMENT_MARK.test(line) || (errors.length > 1 && !hasOddQuotes(line));
  return quotesAreText ? parse(terminated(line), { ...dialect, quoted: false }).data[0] : undefined;
}

function parseRest(open: OpenRecord, line: string, dialect: Dialect): string[] | undefined {
  if (open.text.length > LIMITS.rowBytes) throw new UnclosedQuote(open.line);
  if (!hasOddQuotes(line)) return undefined;
  const { data, errors } = parse(terminated(open.text), dialect);
  if (errors.some(({ code }) => code === 'InvalidQuotes')) throw new UnclosedQuote(open.line);
  if (errors.length > 0) return undefined;
  if (swallowsRows(open.text, data[0], dialect)) throw new UnclosedQuote(open.line);
  return data[0];
}

/**
 * Two stray quotes make one cell of the rows between them. Each line is then a row by itself.
 * Only tabs show it, since a true cell may well hold lines with commas.
 */
function swallowsRows(text: string, cells: string[], dialect: Dialect): boolean {
  if (dialect.delimiter !== '\t') return false;
  const { data } = parse(text.replace(/\r\n?/g, '\n'), { ...dialect, quoted: false });
  const lines = data.filter((line) => line.length > 1);
  if (lines.length < 2 || lines.some((line) => line.length !== cells.length)) return false;
  const numeric = [...cells.keys()].filter((column) => looksNumeric(cells[column]));
  const fits = (column: number): boolean => lines.every((line) => looksNumeric(line[column]));
  return numeric.filter(fits).length >= 2;
}

function terminated(text: string): string {
  return text.replace(/(\r\n?|\n)?$/, '\n');
}

function hasOddQuotes(line: string): boolean {
  return line.split('"').length % 2 === 0;
}

function parse(text: string, { delimiter, quoted }: Dialect): Parsed {
  const parser = new Papa.Parser({
    delimiter: delimiter === '  ' ? '\t' : delimiter,
    newline: '\n',
    // Its fast mode only means ignoring quotes. It is the slower one.
    fastMode: !quoted,
  });
  const tidy = delimiter.startsWith(' ') ? closeGaps : unpadQuotes;
  return parser.parse(tidy(text, delimiter, quoted), 0, false) as Parsed;
}

/** Makes each gap one character, and drops the gaps at the ends of lines. */
function closeGaps(text: string, delimiter: string, quoted: boolean): string {
  const [gap, single, ends] =
    delimiter === ' ' ? [/[ \t]{2,}|\t/g, ' ', /^ | $/gm] : [/[ \t]{2,}/g, '\t', /^\t|\t$/gm];
  const closed = quoted
    ? text.replace(
        new RegExp(`("[^"\n]*")|${gap.source}`, 'g'),
        (_, cell?: string) => cell ?? single,
      )
    : text.replace(gap, single);
  return closed.replace(ends, '');
}

/** papaparse sees a quote only at the very start of a cell, which `a, "b, c"` is not. */
function unpadQuotes(text: string, delimiter: string, quoted: boolean): string {
  if (!quoted || !text.includes('"') || !text.includes(' "')) return text;
  const cellStart = `^|\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(new RegExp(`(${cellStart}) *((?:"[^"]*")+|"[^"]*)`, 'gm'), '$1$2');
}
