import { once } from 'node:events';
import type { Command } from 'commander';
import { describeFindings } from '../core/findings';
import type { Pair } from '../analysis/whole-table/pairing';
import type { Watch } from '../core/monitor';
import { DEFAULTS, type Question } from '../core/questions';
import type { Choices } from '../table/types';
import { type Files, inputsOf, inquireOfFiles } from '../worker/file-inquiry';
import { Pool } from '../worker/pool';
import { writeWhole } from '../worker/write-whole';
import { addFilterOption, addReadingOptions, choicesOf, nonNegative, wholeNumber } from './options';
import { noteAlternatives, noteEmptyFilter, noteSkipped } from './reading-report';
import { clearProgress, note, plainLines, progressMonitor } from './terminal';

interface Flags extends Choices {
  k: number;
  maxDistance?: number;
  radius: number;
  tolerance: number;
  sigma: number;
  where?: string[];
  otherColumns?: string[];
  otherEncoding?: string;
  output?: string;
  formulaGuard: boolean;
}

export function addWholeTableCommands(program: Command): void {
  const add = (name: string, description: string): Command =>
    program.command(name).description(description).argument('<file>');

  withOtherFile(add('join', 'write each row with its nearest rows, as CSV'))
    .option('-k <N>', 'how many matches for each row', wholeNumber, DEFAULTS.joinK)
    .option('--max-distance <D>', 'the greatest distance of a match; in km for places', nonNegative)
    .action((path, other, flags: Flags) =>
      run(path, other, flags, { kind: 'join', k: flags.k, maxDistance: flags.maxDistance }),
    );

  withOtherFile(add('count', 'write each row with the number of rows within a radius, as CSV'))
    .requiredOption(
      '--radius <R>',
      'the greatest distance, inclusive; in km for places',
      nonNegative,
    )
    .action((path, other, flags: Flags) =>
      run(path, other, flags, { kind: 'count', radius: flags.radius }),
    );

  withOutput(add('duplicates', 'write each row with its group of duplicates, as CSV'))
    .option(
      '--tolerance <D>',
      'rows this close are linked; in km for places',
      nonNegative,
      DEFAULTS.tolerance,
    )
    .action((path, flags: Flags) =>
      run(path, undefined, flags, { kind: 'duplicates', tolerance: flags.tolerance }),
    );

  withOutput(add('outliers', 'write each row with its mean distance to its nearest rows, as CSV'))
    .option('-k <N>', 'how many neighbors make the score', wholeNumber, DEFAULTS.outlierK)
    .option(
      '--sigma <S>',
      'flag scores past the mean by this many deviations',
      nonNegative,
      DEFAULTS.sigma,
    )
    .action((path, flags: Flags) =>
      run(path, undefined, flags, { kind: 'outliers', k: flags.k, sigma: flags.sigma }),
    );
}

function withOutput(command: Command): Command {
  return addReadingOptions(command)
    .option('-o, --output <file>', 'write here instead of to standard output')
    .option('--no-formula-guard', 'leave text that a spreadsheet would run as a formula as it is');
}

function withOtherFile(command: Command): Command {
  return addFilterOption(withOutput(command))
    .argument('[other]', 'the file to search; without it, the first searches itself')
    .option('--other-columns <A,B,…>', 'the coordinate columns of the other file', (list) =>
      list.split(','),
    )
    .option('--other-encoding <name>', 'the encoding of the other file');
}

async function run(
  path: string,
  other: string | undefined,
  flags: Flags,
  question: Question,
): Promise<void> {
  const { where, formulaGuard } = flags;
  const output = flags.output === '-' ? undefined : flags.output;
  const otherChoices = {
    columns: flags.otherColumns,
    encoding: flags.otherEncoding,
    decimal: flags.decimal,
  };
  const files: Files = { path, choices: choicesOf(flags), other, otherChoices, where, output };
  const pool = new Pool().warm();
  const watch = watchFromTerminal();
  try {
    const inquiry = await inquireOfFiles(pool, files, question, watch);
    noteReadings(inquiry.pair, flags);
    const blocks = inquiry.csv({ ...watch, guardFormulas: formulaGuard });
    if (output === undefined) return await writeOut(blocks, watch.signal);
    await writeWhole(output, blocks, inputsOf(files));
    note(
      describeFindings(
        (await inquiry.answer()).findings,
        inquiry.pair.searched.table.reading.metric,
        'km',
      ),
    );
  } finally {
    pool.dispose();
  }
}

function noteReadings({ subject, searched, self }: Pair, flags: Flags): void {
  noteAlternatives(subject, flags);
  if (!self) noteAlternatives(searched, { ...flags, columns: flags.otherColumns }, true);
  noteSkipped(subject);
  if (!self) noteSkipped(searched, 'rows of the other file');
  noteEmptyFilter(searched);
}

/** An interrupt cancels the work rather than the process, so that a half-written file is removed. */
function watchFromTerminal(): Required<Watch> {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.once(signal, () => controller.abort());
  const show = progressMonitor();
  return { signal: controller.signal, onProgress: ({ phase, fraction }) => show(phase, fraction) };
}

async function writeOut(blocks: AsyncIterable<Uint8Array>, signal: AbortSignal): Promise<void> {
  for await (const block of blocks) {
    clearProgress();
    const shown = process.stdout.isTTY ? plainLines(block) : block;
    if (!process.stdout.write(shown)) await once(process.stdout, 'drain', { signal });
  }
}
