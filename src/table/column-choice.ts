import { InputError } from '../core/errors';
import { listNames, quote } from './errors';

/** The index of a column given by name, in any case, or by number from 1. */
export function findColumn(names: string[], choice: string): number {
  const index = indexOfColumn(names, choice);
  if (index >= 0) return index;
  throw new InputError(
    `There is no column ${quote(choice)}. The columns are: ${listNames(names)}.`,
  );
}

export function hasColumn(names: string[], choice: string): boolean {
  return indexOfColumn(names, choice) >= 0;
}

/** Also takes ranges such as "2-51", and puts back together a name that was cut at its commas. */
export function findColumns(names: string[], choices: string[]): number[] {
  const columns: number[] = [];
  for (let i = 0; i < choices.length; i++) {
    const joined = [3, 2].find(
      (count) =>
        i + count <= choices.length &&
        /\D/.test(choices[i]) &&
        indexOfColumn(names, choices.slice(i, i + count).join()) >= 0,
    );
    const choice = choices.slice(i, i + (joined ?? 1)).join();
    i += (joined ?? 1) - 1;
    const range = indexOfColumn(names, choice) < 0 && /^\s*(\d+)-(\d+)\s*$/.exec(choice);
    const [first, last = first] = (range ? range.slice(1) : [choice]).map((end) =>
      findColumn(names, end),
    );
    if (last < first) throw new InputError(`The range of columns ${quote(choice)} runs backwards.`);
    for (let column = first; column <= last; column++) columns.push(column);
  }
  const repeated = columns.find((column, i) => columns.indexOf(column) !== i);
  if (repeated !== undefined)
    throw new InputError(`The column ${names[repeated]} is chosen twice.`);
  return columns;
}

function indexOfColumn(names: string[], choice: string): number {
  const exact = names.indexOf(choice.trim());
  if (exact >= 0) return exact;
  const wanted = foldText(choice);
  const loose = names.findIndex((name) => foldText(name) === wanted);
  if (loose >= 0) return loose;
  return /^\d+$/.test(wanted) && Number(wanted) <= names.length ? Number(wanted) - 1 : -1;
}

/** Text as it is compared with what a person typed: any case, any form of accent or space. */
export function foldText(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}
