import { describeDataset, skippedRows, type Dataset } from '../analysis/dataset';
import type { Metric } from '../core/metric';
import { listNames } from '../table/errors';
import type { Choices } from '../table/types';
import { note } from './terminal';

interface NamedReading {
  columns: string[];
  metric: Metric;
}

/** How a file was read: the fields that every JSON output starts with. */
export interface ReadingReport extends NamedReading {
  unit: string;
  alternatives: (NamedReading & { description: string })[];
}

export function reportReading(dataset: Dataset): ReadingReport {
  const { names, columns, metric, unit, alternatives } = describeDataset(dataset);
  const named = alternatives.map((other) => ({
    ...other,
    columns: other.columns.map((i) => names[i]),
  }));
  return { columns, metric, unit, alternatives: named };
}

export function readingInWords({ columns, metric }: NamedReading): string {
  return `${listNames(columns, 12)} (${metric})`;
}

/** Names the other readings on stderr, unless the person has already chosen. */
export function noteAlternatives(dataset: Dataset, choices: Choices, ofOther = false): void {
  const report = reportReading(dataset);
  if (choices.columns || choices.metric) return;
  for (const [i, { columns, metric, description }] of report.alternatives.entries()) {
    const numbers = dataset.table.alternatives[i].columns.map((column) => column + 1);
    const typeable = columns.length <= 4 && columns.every((name) => /^[\w.-]+$/.test(name));
    const options = `--${ofOther ? 'other-' : ''}columns ${(typeable ? columns : numbers).join()} --metric ${metric}`;
    note(
      `Using ${readingInWords(report)}${ofOther ? ' of the other file' : ''}. For ${description}: ${options}`,
    );
  }
}

export function noteSkipped(dataset: Dataset, rows = 'rows'): void {
  const { skipped, rowCount } = dataset.table;
  if (skipped.length === 0) return;
  const [{ line, reason }] = skippedRows(dataset, 0, 1);
  const rest = skipped.length > 1 ? ' "nearby inspect" lists them.' : '';
  note(`Skipped ${skipped.length} of ${rowCount} ${rows}. Line ${line}: ${reason}.${rest}`);
}

export function noteEmptyFilter({ matching }: Dataset): void {
  if (matching?.tree.ids.length === 0)
    note('No row meets the conditions. Text is compared exactly, case included.');
}
