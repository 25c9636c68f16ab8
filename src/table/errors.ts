import { InputError } from '../core/errors';

export class SourceChanged extends InputError {
  override name = 'SourceChanged';

  constructor(fileName: string) {
    super(`${fileName} changed or was removed while it was in use. Try again.`);
  }
}

/** No columns could be read as points. */
export class NoReading extends InputError {
  override name = 'NoReading';
}

export class UnclosedQuote extends InputError {
  constructor(line: number) {
    super(`The quote that opens on line ${line} never closes properly. Close it or remove it.`);
  }
}

export class AmbiguousNumber extends InputError {
  override name = 'AmbiguousNumber';

  constructor(cell: string, column: string, line: number) {
    super(
      `${quote(cell)} in ${column} on line ${line} is ambiguous: its mark may stand before ` +
        'decimals or between thousands, and the rest of the column does not settle which. ' +
        'Choose the decimal mark (--decimal on the command line).',
    );
  }
}

/** A person's text inside a message, cut to a readable length. */
export function quote(text: string): string {
  const trimmed = text.trim();
  return `"${trimmed.length > 40 ? `${trimmed.slice(0, 40)}…` : trimmed}"`;
}

export function listNames(names: string[], most = 40): string {
  const rest = names.length > most ? `, … (${names.length} in all)` : '';
  return names.slice(0, most).join(', ') + rest;
}
