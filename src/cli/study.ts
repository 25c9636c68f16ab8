import { Option, type Command } from 'commander';
import Papa from 'papaparse';
import { studyIndex } from '../analysis/study/study';
import { studyTable } from '../analysis/study/study-table';
import type { StudyOptions } from '../analysis/study/types';
import type { Choices } from '../table/types';
import { addReadingOptions, nonNegative, wholeNumber } from './options';
import { openFile } from './open-file';
import { noteAlternatives, noteSkipped, readingInWords, reportReading } from './reading-report';
import { studyInWords } from './study-report';
import { note, print, printJson, progressMonitor } from './terminal';

interface StudyFlags extends Choices, StudyOptions {
  json?: boolean;
  csv?: boolean;
}

export function addStudyCommand(program: Command): void {
  const command = program
    .command('study')
    .description('measure what ε, each kind of tree and an AVD buy on a file’s own points')
    .argument('<file>')
    .option('-k <N>', 'how many neighbors each query finds (default: 1)', wholeNumber)
    .option('--seed <N>', 'chooses the sample and the queries (default: 1)', wholeNumber)
    .option('--effort <X>', 'scales the samples and the time allowed (default: 1)', nonNegative);
  addReadingOptions(command)
    .option('--json', 'print JSON')
    .addOption(new Option('--csv', 'print every measurement as one table').conflicts('json'))
    .action(study);
}

async function study(path: string, flags: StudyFlags): Promise<void> {
  const dataset = await openFile(path, flags);
  noteAlternatives(dataset, flags);
  noteSkipped(dataset);
  const result = studyIndex(dataset.index, flags, progressMonitor());
  const report = reportReading(dataset);
  if (flags.json) return printJson({ ...report, ...result });
  if (!flags.csv) return print([`Study by ${readingInWords(report)}`, ...studyInWords(result)]);
  const { header, rows } = studyTable(result);
  result.notes.forEach(note);
  print([header, ...rows].map((row) => Papa.unparse([row])));
}
