import { Option, type Command } from 'commander';
import type { Dataset } from '../analysis/dataset';
import { narrowDataset } from '../analysis/filter/narrow';
import { findRows, lookup, type Answer, type Target } from '../analysis/lookup';
import { InputError } from '../core/errors';
import { formatDistance } from '../core/format-distance';
import { quote } from '../table/errors';
import { LIMITS } from '../table/limits';
import type { Choices } from '../table/types';
import { addIndexOptions, checkIndexFlags, chosenAvd, type IndexFlags } from './index-options';
import { addFilterOption, addReadingOptions, nonNegative, wholeNumber } from './options';
import { openFile } from './open-file';
import {
  noteAlternatives,
  noteEmptyFilter,
  noteSkipped,
  readingInWords,
  reportReading,
  type ReadingReport,
} from './reading-report';
import { print, printJson, progressMonitor, tabulate } from './terminal';

const MATCHES_LISTED = 10;
/** One exact query reads every point sooner than they are sorted into leaves. */
const ONE_LEAF = { bucketSize: LIMITS.rows };

interface QueryFlags extends Choices, IndexFlags {
  row?: number;
  at?: string;
  find?: string;
  k?: number;
  radius?: number;
  eps?: number;
  where?: string[];
  json?: boolean;
}

export function addQueryCommand(program: Command): void {
  const command = program
    .command('query')
    .description('list the rows nearest to a row or to a point')
    .argument('<file>')
    .addOption(
      new Option('--row <N>', 'search from this data row, counted from 1')
        .argParser(wholeNumber)
        .conflicts(['at', 'find']),
    )
    .addOption(
      new Option(
        '--at <V1,V2,…>',
        'search from this point; places are latitude, longitude',
      ).conflicts('find'),
    )
    .option('--find <text>', 'search from the row with this label')
    .option('-k <N>', 'how many neighbors (default: 10, or all within --radius)', wholeNumber)
    .option('--radius <R>', 'the greatest distance, inclusive; in km for places', nonNegative)
    .option('--eps <E>', 'allow distances up to 1 + E times the true ones', nonNegative);
  addReadingOptions(addFilterOption(addIndexOptions(command)))
    .option('--json', 'print JSON')
    .action(query);
}

async function query(path: string, flags: QueryFlags): Promise<void> {
  const { row, at, find, k, radius, eps } = flags;
  if ((row ?? at ?? find) === undefined) {
    throw new InputError('Say where to search from: --row N, --at=V1,V2,… or --find TEXT.');
  }
  checkIndexFlags(flags);
  const tree = !eps && flags.index === 'tree' ? ONE_LEAF : undefined;
  const dataset = narrowDataset(
    await openFile(path, flags, tree),
    flags.where ?? [],
    progressMonitor(),
  );
  const target: Target =
    at === undefined ? { row: row ?? rowLabelled(dataset, find ?? '') } : { at };
  const answer = lookup(dataset, { target, k, radius, eps, avd: chosenAvd(dataset, flags) });
  noteAlternatives(dataset, flags);
  noteSkipped(dataset);
  noteEmptyFilter(dataset);
  const report = reportReading(dataset);
  if (!flags.json) return print(answerInWords(answer, report));
  const neighbors = answer.neighbors.map(({ row, line, distance, label }) => ({
    row,
    line,
    distance,
    label,
  }));
  printJson({ ...report, neighbors });
}

function rowLabelled(dataset: Dataset, text: string): number {
  const { matches, tied } = findRows(dataset, text, MATCHES_LISTED, progressMonitor());
  if (tied === 1) return matches[0].row;
  if (tied === 0)
    throw new InputError(
      `No row has a label like ${quote(text)}. --label searches another column.`,
    );
  const listed = matches.slice(0, tied).map(({ row, label }) => `row ${row} ${quote(label)}`);
  const more = tied > listed.length ? ', …' : '';
  throw new InputError(
    `${tied} rows match ${quote(text)}: ${listed.join(', ')}${more}. Choose one with --row.`,
  );
}

function answerInWords({ query, neighbors }: Answer, report: ReadingReport): string[] {
  const unlabelled = query.label === `row ${query.row}`;
  const origin =
    query.row === undefined
      ? query.values.join(', ')
      : unlabelled
        ? query.label
        : `${query.label} (row ${query.row})`;
  const title = `Nearest to ${origin}, by ${readingInWords(report)}:`;
  if (neighbors.length === 0) return [title, 'No rows.'];
  const rows = neighbors.map(({ row, line, distance, label }, i) => [
    ...[i + 1, row, line].map(String),
    formatDistance(distance, report.metric, 'auto'),
    label,
  ]);
  return [title, ...tabulate([['rank', 'row', 'line', 'distance', 'label'], ...rows])];
}
