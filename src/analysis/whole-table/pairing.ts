import { InputError } from '../../core/errors';
import { coordinateNames, foldText } from '../../table/column-choice';
import { listNames } from '../../table/errors';
import { type Plan, planTable } from '../../table/plan';
import { withSource } from '../../table/sources';
import type { Choices, Format } from '../../table/types';
import type { Dataset, TableFile } from '../dataset';

/** The rows that ask and the rows that are searched, in one space. */
export interface Pair {
  subject: Dataset;
  searched: Dataset;
  /** They are one file, so a row is left out of its own answer. */
  self: boolean;
}

interface Side extends Plan {
  name: string;
  choices: Choices;
}

export class SpacesDiffer extends InputError {
  override name = 'SpacesDiffer';
}

/** Columns chosen for one file also serve the other, where it has them and no choice of its own. */
export function inheritChoices(subject: TableFile, searched: TableFile): Choices | undefined {
  if (searched.choices.columns || !subject.choices.columns) return undefined;
  const { format } = sideOf(subject);
  const columns = format?.layout.header && coordinateNames(format);
  if (!columns || missingFrom(sideOf(searched).names, columns).length > 0) return undefined;
  return { metric: subject.choices.metric, ...searched.choices, columns };
}

/** The choices that read a file as points like those of the one that it will search. */
export function alignChoices(
  file: TableFile,
  searched: Dataset,
  searchedChoices: Choices,
): Choices {
  const other = sideOf({ source: searched.source, choices: searchedChoices });
  const columns = alignColumns(sideOf(file), other, searched.table);
  return { ...file.choices, columns, metric: searched.index.space.metric };
}

function sideOf({ source, choices }: TableFile): Side {
  return withSource(source, (opened) => ({
    ...planTable(opened, choices),
    name: opened.name,
    choices,
  }));
}

/** The subject's columns that answer to the searched file's, in that file's order. */
function alignColumns(subject: Side, searched: Side, target: Format): string[] {
  const wanted = coordinateNames(target);
  const own = subject.format;
  const differ = (advice: string): SpacesDiffer =>
    new SpacesDiffer(
      `${subject.name} is read as ${own ? describe(own) : 'no points'}, but ${searched.name} as ${describe(target)}. ${advice}`,
    );

  if (own && isGeographic(own) && isGeographic(target)) return coordinateNames(own);
  if (isGeographic(target) || (own && isGeographic(own))) {
    throw differ(
      'Degrees cannot be measured against plain numbers: choose matching columns, or one metric for both.',
    );
  }
  const named = target.layout.header && !target.pointCell && (!own || own.layout.header);
  const missing = missingFrom(subject.names, wanted);
  const chosenApart =
    own && subject.choices.columns && missingFrom(wanted, coordinateNames(own)).length > 0;
  if (named && missing.length === 0 && !chosenApart) return wanted;

  // Position decides only where names cannot, or where both say the same thing in other words.
  const byPosition =
    !named ||
    own?.pointCell ||
    (subject.choices.columns && searched.choices.columns) ||
    (subject.evidence === searched.evidence &&
      searched.evidence !== 'measurements' &&
      missing.length === wanted.length);
  if (own && byPosition && own.dimension === target.dimension) return coordinateNames(own);
  throw differ(
    named && missing.length > 0
      ? `${subject.name} has no column ${listNames(missing, 8)}. Choose columns that both files have.`
      : 'Choose columns that match.',
  );
}

function missingFrom(names: string[], wanted: string[]): string[] {
  const folded = new Set(names.map(foldText));
  return wanted.filter((name) => !folded.has(foldText(name)));
}

function isGeographic({ reading }: Format): boolean {
  return reading.metric === 'great-circle';
}

function describe(format: Format): string {
  const kind = isGeographic(format) ? 'degrees' : `${format.dimension} plain numbers`;
  return `${listNames(coordinateNames(format), 8)} (${kind})`;
}
