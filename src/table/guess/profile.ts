import { hemisphereSign } from '../cells/angles';
import { isMissing, looksNumeric, parseNumber, unitOfCell } from '../cells/numbers';
import { asPoint, type PointText } from '../cells/points';
import { isNoDataMarker } from '../no-data';
import type { AngleParts, Axis, Column, DecimalMark } from '../types';
import { settleMarks } from './decimal-marks';
import { roleOf, wordsOf, type Role } from './names';

/** A column of the sample, with what the guesses need to know of it. */
export interface Profile {
  index: number;
  /** As the header has it, or empty. */
  name: string;
  column: Column;
  /** The cells that are not missing, trimmed. */
  cells: string[];
  values: number[];
  points: PointText[];
  /** The share of rows that have a cell here. */
  fill: number;
}

export function profileColumns(
  rows: string[][],
  names: string[],
  delimiter: string,
  chosenMark?: DecimalMark,
): Profile[] {
  const roles = names.map((name) => roleOf(name)?.role);
  // Alone, "long" or "Länge" is a length.
  const paired =
    roles.includes('latitude') === roles.includes('longitude') && !holdsSizes(rows, names);
  const profiles = names.map((name, index) =>
    profileColumn(rows, name, index, paired ? roles[index] : undefined),
  );
  const numeric = profiles.filter(
    ({ column }) => column.kind !== 'text' && column.kind !== 'point',
  );
  settleMarks(numeric, delimiter, chosenMark);
  for (const profile of numeric) {
    const { column } = profile;
    const style = { ...column, decimal: column.decimal ?? '.' };
    profile.values = profile.cells
      .map((cell) => parseNumber(cell, style))
      .filter((value) => !Number.isNaN(value) && !(value < 0 && isNoDataMarker(value)));
    column.min = profile.values.reduce((a, b) => Math.min(a, b), Infinity);
    column.max = profile.values.reduce((a, b) => Math.max(a, b), -Infinity);
    if (column.axis) column.parts = angleParts(profile, column.axis, profiles);
  }
  return profiles;
}

/** "Breite" is also a width: with a unit of length, or in whole numbers beside a height or depth. */
function holdsSizes(rows: string[][], names: string[]): boolean {
  const words = names.map((name) => wordsOf(name).join(' '));
  const width = words.findIndex((name) =>
    /^(breite|breedte|szerokosc)( in)?( [cm]?m)?$/.test(name),
  );
  if (width < 0 || names.some((name, i) => i !== width && roleOf(name)?.role === 'latitude'))
    return false;
  if (words[width].endsWith('m') || rows.some((row) => unitOfCell(row[width] ?? '')?.endsWith('m')))
    return true;
  const solid = words.some((name) => /^(hoe?he|tiefe|hoogte|diepte|wysokosc)\b/.test(name));
  return solid && rows.every((row) => /^\s*\d*\s*$/.test(row[width] ?? ''));
}

function profileColumn(rows: string[][], name: string, index: number, role?: Role): Profile {
  const cells = rows.map((row) => (row[index] ?? '').trim()).filter((cell) => !isMissing(cell));
  const axis = axisOf(role, cells);
  const unit = commonUnit(cells);
  const numbers = cells.filter(
    (cell) => !Number.isNaN(parseNumber(cell, { decimal: '.', unit, axis })),
  ).length;
  const points = 2 * numbers > cells.length ? [] : cells.map(asPoint).filter((point) => !!point);
  const column: Column = {
    kind: kindOf(cells.length, numbers, points.length),
    min: Infinity,
    max: -Infinity,
    unit,
    axis,
  };
  return { index, name, column, cells, values: [], points, fill: cells.length / rows.length || 0 };
}

function kindOf(cells: number, numbers: number, points: number): Column['kind'] {
  if (cells === 0) return 'empty';
  if (2 * points >= cells) return 'point';
  if (2 * numbers > cells) return 'number';
  return numbers > 0 ? 'mixed' : 'text';
}

/** From the name, or from hemisphere letters in the cells. */
function axisOf(role: Role | undefined, cells: string[]): Axis | undefined {
  if (role === 'latitude' || role === 'longitude') return role;
  const all = (pattern: RegExp): boolean =>
    cells.length > 0 && cells.every((cell) => pattern.test(cell) && looksNumeric(cell));
  if (all(/^[NS]|[NS]$/) || (role === 'y' && all(/°/))) return 'latitude';
  if (all(/^[EW]|[EW]$/) || (role === 'x' && all(/°/))) return 'longitude';
  return undefined;
}

/** A unit counts only where it is the column's one unit: "5 m" and "5 km" do not compare. */
function commonUnit(cells: string[]): string | undefined {
  const units = cells.map(unitOfCell).filter((unit) => unit !== undefined);
  const shared = 2 * units.length > cells.length && units.every((unit) => unit === units[0]);
  return shared ? units[0] : undefined;
}

/** Minutes, seconds and a hemisphere in the columns that follow the degrees. */
function angleParts(degrees: Profile, axis: Axis, profiles: Profile[]): AngleParts | undefined {
  const parts: AngleParts = {};
  let next = degrees.index + 1;
  const isNext = (word: RegExp): boolean =>
    word.test(roleOf(profiles[next]?.name ?? '')?.stem ?? '') &&
    profiles[next].column.axis === axis;
  if (
    degrees.values.every(Number.isInteger) &&
    !/max/i.test(degrees.name) &&
    isNext(/\bm(in(ute)?s?)?$/)
  ) {
    parts.minutes = next++;
    if (isNext(/\bsec(ond)?s?$|^$/)) parts.seconds = next++;
  }
  const sides = profiles[next]?.cells ?? [];
  const named = /dir|hem|ref|^[ns]\W?[ns]$|^[ew]\W?[ew]$|^$/i.test(profiles[next]?.name ?? '');
  const ownsNext = named || profiles[next].column.axis === axis;
  if (ownsNext && sides.length > 0 && sides.every((cell) => hemisphereSign(cell, axis))) {
    parts.hemisphere = next;
  }
  return Object.keys(parts).length > 0 ? parts : undefined;
}
