import { InputError } from '../core/errors';
import { listNames, quote } from './errors';
import type { Format } from './types';

/** The index of a column given by name, in any case, or by number from 1. */
export function findColumn(names: string[], choice: string): number {
  return columnFinder(names)(choice) ?? refuseColumn(names, choice);
}

export function hasColumn(names: string[], choice: string): boolean {
  return columnFinder(names)(choice) !== undefined;
}

/** Also takes ranges such as "2-51", and puts back together a name that was cut at its commas. */
export function findColumns(names: string[], choices: string[]): number[] {
  const find = columnFinder(names);
  const columns = new Set<number>();
  for (let next = 0; next < choices.length;) {
    const joined = (count: number): string => choices.slice(next, next + count).join();
    const count = [1, 2, 3].find((pieces) => find(joined(pieces)) !== undefined) ?? 1;
    const choice = joined(count);
    next += count;
    const ends = (find(choice) === undefined && /^\s*(\d+)-(\d+)\s*$/.exec(choice)?.slice(1)) || [
      choice,
    ];
    const [first, last = first] = ends.map((end) => find(end) ?? refuseColumn(names, end));
    if (last < first) throw new InputError(`The range of columns ${quote(choice)} runs backwards.`);
    for (let column = first; column <= last; column++) {
      if (columns.has(column)) throw new InputError(`The column ${names[column]} is chosen twice.`);
      columns.add(column);
    }
  }
  return [...columns];
}

/** The names of the columns that are searched. */
export function coordinateNames({ names, reading }: Pick<Format, 'names' | 'reading'>): string[] {
  return reading.columns.map((column) => names[column]);
}

function columnFinder(names: string[]): (choice: string) => number | undefined {
  const exact = new Map(names.map((name, index) => [name, index]));
  const loose = new Map([
    ...names.map((_, index) => [String(index + 1), index] as const),
    ...names.map((name, index) => [foldText(name), index] as const).reverse(),
  ]);
  return (choice) => exact.get(choice.trim()) ?? loose.get(foldText(choice));
}

function refuseColumn(names: string[], choice: string): never {
  throw new InputError(
    `There is no column ${quote(choice)}. The columns are: ${listNames(names)}.`,
  );
}

/** Text as it is compared with what a person typed: any case, any form of accent or space. */
export function foldText(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}
