import iconv from 'iconv-lite';
import { InputError } from '../../core/errors';
import { UnclosedQuote } from '../errors';
import type { Dialect, Source } from '../types';
import { findLayout } from './layout';
import { namesCoordinates } from './names';
import { MOST_SAMPLE_BYTES, takeSample, type Sample } from './sample';
import { shapeOf } from './shape';

/** With how readily each is believed: spaces also occur inside the cells of other files. */
const DELIMITERS = new Map([
  [',', 1],
  [';', 1],
  ['\t', 1],
  ['|', 1],
  [' ', 0.75],
  ['  ', 0.7],
]);
const TRIAL_BYTES = 2 ** 13;

/** The separator under which the start of the file looks most like a table of numbers. */
export function findDialect(source: Source, encoding: string): Dialect {
  const head = iconv.decode(source.read(0, MOST_SAMPLE_BYTES / 16), encoding);
  const declared = /^"?sep=([^\r\n"])"?[,;\t ]*[\r\n]/i.exec(head)?.[1];
  if (declared) return { encoding, delimiter: declared, quoted: true };
  if (isDecimalCommaColumn(head, source.name)) return { encoding, delimiter: ';', quoted: true };
  let best = { dialect: { encoding, delimiter: ',', quoted: true }, score: 0 };
  for (const [delimiter, belief] of DELIMITERS) {
    // The semicolon is always tried, so that a lone column of "(x, y)" can be left whole.
    const spaced = delimiter.startsWith(' ');
    if (!head.includes(delimiter) && delimiter !== ';' && !(spaced && head.includes('\t\t')))
      continue;
    const quoted = !spaced || /(^|\s)"[^"\n]+"(\s|$)/.test(head);
    const { dialect, sample } = tryDialect(source, { encoding, delimiter, quoted });
    const score = belief * scoreOf(sample, delimiter);
    if (score > best.score) best = { dialect, score };
  }
  return best.dialect;
}

/** Whether a stray quote below the sample is only text: between tabs, with no quoted cell so far. */
export function mayBeUnquoted(source: Source, { encoding, delimiter, quoted }: Dialect): boolean {
  const head = iconv.decode(source.read(0, TRIAL_BYTES), encoding);
  return quoted && delimiter === '\t' && !/(^|\t)"[^"]*"(\t|$)/m.test(head);
}

/** One name above lines such as "1,5", which could also be a title above pairs of whole numbers. */
function isDecimalCommaColumn(head: string, name: string): boolean {
  const [heading, ...lines] = head.split(/[\r\n]+/, 100).slice(0, -1);
  const split = lines.find((line) => line.includes(','));
  if (!split || !/^\p{L}[^\s,;|]*( [([]\S+[)\]])?$/u.test(heading)) return false;
  if (!lines.every((line) => /^-?\d+(,\d+)?$/.test(line))) return false;
  if (lines.some((line) => /,0\d/.test(line) || !line.includes(','))) return true;
  throw new InputError(
    `In ${name}, "${split}" may be one number or two. Add the first line "sep=;" for one, or "sep=," for two.`,
  );
}

function tryDialect(source: Source, dialect: Dialect): { dialect: Dialect; sample: Sample } {
  try {
    return { dialect, sample: takeSample(source, dialect, TRIAL_BYTES) };
  } catch (error) {
    if (!(error instanceof UnclosedQuote)) throw error;
    // Tabs and spaces are often written without quoting. In other files the quote is a fault,
    // which is reported once the separator is known.
    const unquoted = { ...dialect, quoted: false };
    const sample = takeSample(source, unquoted, TRIAL_BYTES);
    return { dialect: /\s/.test(dialect.delimiter) ? unquoted : dialect, sample };
  }
}

function scoreOf({ records }: Sample, delimiter: string): number {
  const shape = shapeOf(records);
  if (shape.width < 2 && shape.digits === 0) return 0;
  const { header } = findLayout(records, shape, delimiter);
  const named = header && namesCoordinates(header);
  const agreement = (named ? 30 : 1) * (header?.length === shape.width ? 5 : 1);
  return (shape.digits + 0.01) * shape.regularity * agreement;
}
