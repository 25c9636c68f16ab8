import type { Command } from 'commander';
import { describeDataset, skippedRows } from '../analysis/dataset';
import type { Choices } from '../table/types';
import { addReadingOptions, wholeNumber } from './options';
import { openFile } from './open-file';
import { noteAlternatives, readingInWords, reportReading } from './reading-report';
import { print, printJson } from './terminal';

interface InspectFlags extends Choices {
  skipped: number;
  json?: boolean;
}

export function addInspectCommand(program: Command): void {
  const command = program
    .command('inspect')
    .description('show how a file is read, which rows are skipped, and its tree')
    .argument('<file>')
    .option('--skipped <N>', 'how many skipped rows to list', wholeNumber, 20);
  addReadingOptions(command).option('--json', 'print JSON').action(inspect);
}

async function inspect(path: string, flags: InspectFlags): Promise<void> {
  const dataset = await openFile(path, flags);
  const { names, labelColumn, rows, indexed, skipped, tree } = describeDataset(dataset);
  const label = labelColumn === undefined ? null : names[labelColumn];
  const listed = skippedRows(dataset, 0, flags.skipped);
  const report = reportReading(dataset);
  noteAlternatives(dataset, flags);
  if (flags.json)
    return printJson({ ...report, label, rows, indexed, skipped, skippedRows: listed, tree });
  const bound = tree.heightBound === null ? '' : ` of at most ${tree.heightBound}`;
  print([
    `Columns  ${readingInWords(report)}`,
    `Label    ${label ?? 'the row number'}`,
    `Rows     ${rows}: ${indexed} indexed, ${skipped} skipped`,
    `Tree     height ${tree.height}${bound}; splits ${tree.splits}, shrinks ${tree.shrinks}, leaves ${tree.leaves}`,
    ...listed.map(({ row, line, reason }) => `Skipped  row ${row}, line ${line}: ${reason}`),
    ...(skipped > listed.length
      ? [`Skipped  ${skipped - listed.length} more; --skipped N lists N`]
      : []),
  ]);
}
