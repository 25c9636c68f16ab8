import { Option, type Command } from 'commander';
import { searchedIndex, type Dataset } from '../analysis/dataset';
import type { AvdData } from '../core/avd/avd-data';
import { DEFAULT_AVD_EPS } from '../core/avd/avd-options';
import { buildIndexAvd } from '../core/avd/build-avd-data';
import { InputError } from '../core/errors';
import { wholeNumber } from './options';
import { progressMonitor } from './terminal';

export interface IndexFlags {
  index: 'tree' | 'avd';
  representatives?: number;
  k?: number;
  radius?: number;
  eps?: number;
}

export function addIndexOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--index <kind>', `avd finds one row, with --eps ${DEFAULT_AVD_EPS} unless given`)
        .choices(['tree', 'avd'])
        .default('tree'),
    )
    .option('--representatives <T>', 'the most points in a cell of the AVD', wholeNumber);
}

/** Refuses before the file is read. */
export function checkIndexFlags({ index, representatives, k, radius }: IndexFlags): void {
  if (index !== 'avd' && representatives !== undefined) {
    throw new InputError('--representatives goes with --index avd.');
  }
  if (index === 'avd' && (k === undefined ? radius !== undefined : k > 1)) {
    throw new InputError('An AVD finds one row. Give -k 1, or leave out --index avd.');
  }
}

export function chosenAvd(dataset: Dataset, flags: IndexFlags): AvdData | undefined {
  if (flags.index !== 'avd') return undefined;
  return buildIndexAvd(searchedIndex(dataset), flags, progressMonitor());
}
