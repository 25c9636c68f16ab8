import { InvalidArgumentError, Option, type Command } from 'commander';
import { NAMED_METRICS, parseMetric } from '../core/metric';
import type { Choices } from '../table/types';

/** The options of every command that reads a file. They are the choices themselves. */
export function addReadingOptions(command: Command): Command {
  return command
    .option(
      '--columns <A,B,…>',
      'coordinate columns: names, numbers from 1 or ranges such as 2-51',
      (list) => list.split(','),
    )
    .option('--metric <name>', `${NAMED_METRICS.join(', ')} or minkowski:P`, parseMetric)
    .option('--label <column>', 'the column that names a row')
    .option('--encoding <name>', 'such as utf8, utf16le, windows1252 or cp850')
    .addOption(new Option('--decimal <mark>', 'settles numbers such as 1,234').choices(['.', ',']));
}

export function choicesOf({ columns, metric, label, encoding, decimal }: Choices): Choices {
  return { columns, metric, label, encoding, decimal };
}

export function wholeNumber(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) >= 1) return Number(text);
  throw new InvalidArgumentError('Expected a whole number from 1.');
}

export function nonNegative(text: string): number {
  if (/^\+?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Expected a number from 0, such as 2.5.');
}

export function addFilterOption(command: Command): Command {
  return command.option(
    '--where <condition>',
    'find only rows where COLUMN=VALUE, or !=, <, <=, >, >=; may be repeated',
    (condition, earlier: string[] = []) => [...earlier, condition],
  );
}
