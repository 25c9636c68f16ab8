import { isMissing, looksNumeric } from '../cells/numbers';
import { isBlank } from '../row-kinds';
import { COMMENT_MARK } from '../text/records';
import type { Layout } from '../types';
import { namesCoordinates, namesRows, roleOf } from './names';
import type { SampleRecord } from './sample';
import { holdsText, holdsValue, isComment, type Shape } from './shape';

const UNIT =
  /^([([].*[)\]]|units?|°.*|deg.*|decimal.*|dd|grad|rad|[kcmµn]?m|met(er|re)s?|ft|feet|[km]?g|m?s|%|[$€]|usd|eur|years?|utc|\S+\/\S+|float\d*|double|int(eger)?|number|numeric)$/i;
/** How many records may stand above the first row, comments aside. */
const LONGEST_PREAMBLE = 200;

interface Header {
  cells: string[];
  index: number;
}

/** Finds the header, if any, and the first row, past titles, metadata, counts and units. */
export function findLayout(sample: SampleRecord[], shape: Shape, delimiter: string): Layout {
  const records = sample.filter(({ cells }) => !isBlank(cells));
  const startsWithText = !shape.valued[0];
  const firstData = records.findIndex(
    (record) => (startsWithText || !isComment(record)) && isData(record.cells, shape),
  );
  const header = findHeader(records, firstData, shape, delimiter);
  let first = header ? header.index + 1 : Math.max(firstData, 0);
  if (header) {
    while (first < records.length && isSubheading(records[first], shape, first < firstData))
      first++;
  } else {
    // A molecule's file has a count and then a title, which may hold numbers.
    const titled =
      records.length > 1 &&
      isCount(records[0].cells) &&
      overValues(records[1].cells, shape).some(holdsText);
    while (first > (titled ? 2 : 0) && isFlawedRow(records[first - 1], shape)) first--;
  }
  const rows = records.slice(first).map(({ cells }) => cells);
  const names = header && withRowNames(header.cells, rows, shape);
  return {
    start: records[first]?.offset ?? Infinity,
    firstLine: records[first]?.line ?? 1,
    header: names,
    width: names ? widthUnder(names, rows, shape) : shape.width,
    startsWithText,
  };
}

/** The cells of a record that stand in the columns of numbers. */
function overValues(cells: string[], { valued }: Shape): string[] {
  return cells.filter((_, column) => valued[column]);
}

function isData(cells: string[], shape: Shape): boolean {
  const values = overValues(cells, shape);
  const count = values.filter(holdsValue).length;
  const enough = count > 0 && count >= Math.min(2, shape.valued.filter(Boolean).length);
  return cells.length >= shape.width && enough && !values.some(holdsText);
}

/** A row with gaps or a bad cell, as opposed to a title, metadata or a count. */
function isFlawedRow(record: SampleRecord, shape: Shape): boolean {
  const { cells } = record;
  if (isComment(record) || isCount(cells)) return false;
  const values = overValues(cells, shape);
  if (cells.length < shape.width) return values.length > 1 && values.every(holdsValue);
  return values.some(holdsValue) || values.some((cell) => cell.trim() !== '' && isMissing(cell));
}

function isCount(cells: string[]): boolean {
  return cells.length <= 2 && cells.every((cell) => /^\s*\d+\s*$/.test(cell));
}

function findHeader(
  records: SampleRecord[],
  firstData: number,
  shape: Shape,
  delimiter: string,
): Header | undefined {
  // Metadata can pass for a row, so a header that names coordinates may also come a little later.
  const reach = firstData < 0 ? LONGEST_PREAMBLE : firstData + 6;
  let best: Header | undefined;
  let bestScore = 0;
  for (
    let index = Math.max(0, firstData - LONGEST_PREAMBLE);
    index < Math.min(reach, records.length);
    index++
  ) {
    const commented = isComment(records[index]);
    const cells = commented ? uncomment(records[index].cells, shape) : records[index].cells;
    const named = cells.length <= shape.width + 50 && namesCoordinates(cells);
    if (firstData >= 0 && index >= firstData && !named) continue;
    // Any sentence has cells where spaces separate them.
    const titled = index === 1 && isCount(records[0].cells);
    const keyed = cells.slice(0, 2).some((cell) => cell.endsWith(':'));
    const prose = delimiter === ' ' ? commented || titled || keyed : commented && keyed;
    if (!named && (prose || (commented && cells.length !== shape.width))) continue;
    const score = headerScore(cells, shape, named) * (commented ? 0.6 : 1);
    if (score > bestScore || (score > 0 && score === bestScore && !named && index < firstData)) {
      best = { cells, index };
      bestScore = score;
    }
  }
  if (firstData >= 0 && isNumberedHeader(records.slice(firstData, firstData + 6), shape, !best)) {
    return { cells: records[firstData].cells, index: firstData };
  }
  return best;
}

function uncomment(cells: string[], { width }: Shape): string[] {
  // A column may be called "#".
  if (cells.length === width && cells[0].trim() === '#' && !cells[1]?.startsWith(' ')) return cells;
  const first = cells[0].replace(COMMENT_MARK, '').trim();
  const bare = [...(first ? [first] : []), ...cells.slice(1)];
  if (bare.length === width) return bare;
  const words = bare
    .join(' ')
    .replace(/^(columns|fields):/i, '')
    .trim()
    .split(/[\s,;]+/);
  return words.length === width ? words : [];
}

function headerScore(cells: string[], shape: Shape, named: boolean): number {
  const texts = cells.filter(holdsText);
  const values = overValues(cells, shape);
  if (!named) {
    if (cells.length < shape.width - 1 || texts.length < Math.min(2, shape.width)) return 0;
    const numbers = values.filter(holdsValue);
    const valueNames = values.filter(holdsText);
    if (shape.valued.includes(true) && valueNames.length === 0) return 0;
    if (numbers.length >= valueNames.length && !numbers.every(isYear)) return 0;
    if (isUnits(cells, shape)) return 0.5;
  }
  const fit = cells.length === shape.width ? 1 : 0.8;
  return (
    fit *
    new Set(texts.map((cell) => cell.trim())).size *
    (named ? 3 : namesRows(cells[0]) ? 1.5 : 1)
  );
}

function isYear(cell: string): boolean {
  return /^\s*(19|20)\d\d\s*$/.test(cell);
}

/** Names that are themselves numbers: 0, 1, 2, … from a data frame, or a run of years. */
function isNumberedHeader(records: SampleRecord[], shape: Shape, alone: boolean): boolean {
  const [{ cells }, ...rest] = records;
  const names = overValues(cells, shape).filter((cell) => cell.trim() !== '');
  const counts = names.every((cell, i) => cell.trim() === String(Number(names[0]) + i));
  if (!alone || !counts || names.length < 2 || rest.length === 0) return false;
  const corner = cells[0].trim();
  if (corner === '' || namesRows(corner)) {
    return Number(names[0]) <= 1 || isYear(names[0]);
  }
  if (names.length >= 8 || (names.length >= 3 && isYear(names[0]))) return true;
  const fractions = rest.every((row) =>
    overValues(row.cells, shape).every((cell) => /[.,]/.test(cell)),
  );
  return fractions && Number(names[0]) === 0 && rest.length >= 3;
}

function isUnits(cells: string[], shape: Shape): boolean {
  const values = overValues(cells, shape);
  const texts = values.filter(holdsText);
  if (texts.length === 0 || values.some(holdsValue)) return false;
  const unlabelled = !shape.valued[0] && cells[0].trim() === '';
  const known = texts.filter((cell) => UNIT.test(cell.trim())).length;
  return 2 * known >= texts.length || (unlabelled && known > 0);
}

/** Units, a rule of dashes or a count between the header and the rows. */
function isSubheading(record: SampleRecord, shape: Shape, aboveData: boolean): boolean {
  const { cells } = record;
  if (!aboveData) return false;
  if (cells.length === 1 && isCount(cells)) return true;
  if (cells.every((cell) => /^\s*(:?[-=][-=+]*:?)?\s*$/.test(cell))) return true;
  const unlabelled = cells.every((cell, column) => shape.valued[column] || cell.trim() === '');
  const wordy = overValues(cells, shape).some(holdsText) && !cells.some(holdsValue);
  return isUnits(cells, shape) || (unlabelled && wordy);
}

/** R writes no name above the row names, which leaves the header one cell short. */
function withRowNames(header: string[], rows: string[][], shape: Shape): string[] {
  const regular = rows.filter((cells) => cells.length === shape.width);
  if (header.length !== shape.width - 1 || regular.length < rows.length * 0.9) return header;
  if (regular.every((cells) => cells[header.length].trim() === '')) return header;
  const namesFirst = namesRows(header[0]);
  const counted = regular.every(([first], i) => Number(first) === i + 1);
  const textAt = (column: number): boolean => !regular.some((cells) => looksNumeric(cells[column]));
  const misplaced = header.some((name, column) => roleOf(name) && textAt(column));
  const fitsShifted = !namesFirst && (counted || (textAt(0) && !textAt(header.length)));
  return misplaced || fitsShifted ? ['', ...header] : header;
}

/** Cells past the header count only where they are the empty ones of trailing separators. */
function widthUnder(header: string[], rows: string[][], { width }: Shape): number {
  const overflows = (cells: string[]): boolean => !isBlank(cells.slice(header.length));
  const regular = rows.filter((cells) => cells.length === width);
  if (width > header.length) return regular.some(overflows) ? header.length : width;
  return Math.max(width, header.findLastIndex((name) => name.trim() !== '') + 1);
}
