import { InputError } from '../../core/errors';
import { looksNumeric, parseNumber } from '../../table/cells/numbers';
import { findColumn, hasColumn } from '../../table/column-choice';
import { quote } from '../../table/errors';
import { marksNoData } from '../../table/no-data';
import { cellNumber } from '../../table/rows';
import type { Table } from '../../table/types';

const COMPARISONS = {
  '=': (order: number) => order === 0,
  '!=': (order: number) => order !== 0,
  '<': (order: number) => order < 0,
  '<=': (order: number) => order <= 0,
  '>': (order: number) => order > 0,
  '>=': (order: number) => order >= 0,
};

type Operator = keyof typeof COMPARISONS;
type Columns = Pick<Table, 'names' | 'columns'>;

const OPERATOR = /!=|<>|<=|>=|==?|<|>/g;
const SPELLINGS: Record<string, Operator> = { '==': '=', '<>': '!=' };
const ISO_DATE = /^\d{4}-\d\d(-\d\d|$)/;
/** Longer whole numbers are identifiers, which floats would round together. */
const LONG_WHOLE_NUMBER = /^\d{16,}$/;

export interface Condition {
  column: number;
  operator: Operator;
  value: string;
}

/** Reads `COLUMN=VALUE` and its kin. One text may hold several, joined by "and". */
export function parseConditions(texts: string[], names: string[]): Condition[] {
  return texts
    .filter((text) => text.trim() !== '')
    .flatMap((text) => splitAtAnd(text, names))
    .map((text) => parseCondition(text, names));
}

/** An "and" starts a new condition only before one, so `country=Trinidad and Tobago` is whole. */
function splitAtAnd(text: string, names: string[]): string[] {
  const [first, ...rest] = text.split(/(\sand\s)/i);
  const parts = [first];
  for (let i = 0; i < rest.length; i += 2) {
    const last = parts[parts.length - 1];
    const follows = rest.slice(i + 1).join('');
    const complete = operatorIn(last, names) && last.split('"').length % 2 === 1;
    if (complete && (operatorIn(follows, names) || rest[i + 1].search(OPERATOR) >= 0))
      parts.push(rest[i + 1]);
    else parts[parts.length - 1] += rest[i] + rest[i + 1];
  }
  return parts;
}

/** The operator that follows a column's name, which may itself hold one, as in "area > 5 ha". */
function operatorIn(text: string, names: string[]): RegExpExecArray | undefined {
  return [...text.matchAll(OPERATOR)].findLast(({ index }) =>
    hasColumn(names, unquoted(text.slice(0, index))),
  );
}

function parseCondition(text: string, names: string[]): Condition {
  const [first, ...others] = text.split(/\sor\s/i);
  if (!first.includes('"') && [first, others[0] ?? ''].every((part) => operatorIn(part, names))) {
    throw new InputError(
      `Conditions cannot be joined by "or", as in ${quote(text)}. Ask for each in turn.`,
    );
  }
  const found = operatorIn(text, names) ?? [...text.matchAll(OPERATOR)][0];
  if (!found) {
    throw new InputError(
      `${quote(text)} is not a condition. Write COLUMN=VALUE, or the same with !=, <, <=, > or >=.`,
    );
  }
  const value = text.slice(found.index + found[0].length);
  if (/^[<>]/.test(value) && found[0] === '=') {
    throw new InputError(
      `In ${quote(text)}, write ${value[0]}= to compare, or put the value in quotes.`,
    );
  }
  return {
    column: findColumn(names, unquoted(text.slice(0, found.index))),
    operator: SPELLINGS[found[0]] ?? found[0],
    value: unquoted(value),
  };
}

function unquoted(text: string): string {
  return text.trim().replace(/^(["'])(.*)\1$/s, '$2');
}

/** The columns that are compared as numbers although the sample did not show their decimal mark. */
export function unsettledColumns(table: Columns, conditions: Condition[]): number[] {
  return conditions
    .filter(({ column, operator, value }) => {
      const { kind, decimal, axis } = table.columns[column];
      const numeric = looksNumeric(value) && (kind === 'number' || !/^!?=$/.test(operator));
      return numeric && decimal === undefined && !axis;
    })
    .map(({ column }) => column);
}

export function testOf(table: Columns, conditions: Condition[]): (cells: string[]) => boolean {
  const tests = conditions.map((condition) => {
    const order = orderOf(table, condition);
    const holds = COMPARISONS[condition.operator];
    return (cells: string[]) => holds(order(cells));
  });
  return (cells) => tests.every((test) => test(cells));
}

/** How a row's cell compares with the value: below 0, 0, above 0, or NaN if they do not compare. */
function orderOf(
  table: Columns,
  { column, operator, value }: Condition,
): (cells: string[]) => number {
  const style = table.columns[column];
  const number = parseNumber(value, { ...style, decimal: style.decimal ?? '.' });
  const textOf = (cells: string[]): string => cells[column]?.trim() ?? '';
  const byNumber = (cells: string[]): number => cellNumber(table, cells, column) - number;

  if (operator === '=' || operator === '!=') {
    const numeric =
      style.kind === 'number' && !Number.isNaN(number) && !LONG_WHOLE_NUMBER.test(value);
    return numeric ? byNumber : (cells) => (textOf(cells) === value ? 0 : NaN);
  }
  if (!Number.isNaN(number)) {
    return (cells) => {
      const own = cellNumber(table, cells, column);
      return marksNoData(own, style) ? NaN : own - number;
    };
  }
  if (!ISO_DATE.test(value)) {
    throw new InputError(
      `${table.names[column]} ${operator} needs a number or a date such as 2024-05-31, not ${quote(value)}.`,
    );
  }
  // A day holds all its hours, so only as much of the cell is compared as the value gives.
  const date = value.replace('T', ' ');
  return (cells) => {
    const text = textOf(cells).slice(0, date.length).replace('T', ' ');
    return !ISO_DATE.test(text) ? NaN : text === date ? 0 : text < date ? -1 : 1;
  };
}
