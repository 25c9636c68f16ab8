import type { Metric } from '../../core/metric';
import { candidate, distinctShare, isNumeric, isWhole, share, type Candidate } from './candidate';
import { namesClass, namesDate, namesIdentifier, namesScore, wordsOf } from './names';
import type { Profile } from './profile';

/** From this many columns on, numbered columns are taken for one vector. */
const VECTOR_WIDTH = 8;
/** Columns are standardized once one spreads this many times as far as another. */
const UNLIKE_SCALES = 5;

/** The numeric columns that measure something: no ids, codes, dates, class or score. */
export function measuresOf(profiles: Profile[]): Profile[] {
  // In a tiny file, one bad cell is half of a column.
  const numeric = profiles.filter(
    (p) => isNumeric(p) || (p.values.length > 0 && p.cells.length === 2),
  );
  const fullest = Math.max(...numeric.map(({ fill }) => fill));
  const measures = numeric.filter(
    (p) =>
      p.fill >= fullest / 2 &&
      !isIdentifier(p, numeric) &&
      !isDate(p) &&
      !(namesClass(p.name) && isWhole(p)),
  );
  return measures.length > 2 && endsWithOutcome(measures) ? measures.slice(0, -1) : measures;
}

function isIdentifier(profile: Profile, numeric: Profile[]): boolean {
  const { name, cells, values, index } = profile;
  if (!isWhole(profile)) return /(^| )(id|code)$/.test(wordsOf(name).join(' '));
  if (namesIdentifier(name) || name.trim() === '#') return true;
  if (cells.some((cell) => /^0\d{2,}$/.test(cell))) return true;
  const counts = values.every((value, i) => value === values[0] + i);
  if (name.trim() !== '')
    return counts && values.length >= (index === 0 && values[0] <= 1 ? 4 : 10);
  if (index > 0) return counts && values.length >= 10;
  // Data frames leave their index unnamed, in whatever order sorting or sampling has left it.
  if (numeric.some((p) => p.name !== '')) return true;
  const rises = values.every((value, i) => i === 0 || value > values[i - 1]);
  return counts || (rises && numeric.length > 2 && !numeric.every(isWhole));
}

function isDate({ name, cells }: Profile): boolean {
  const compact = /^(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d$/;
  const epoch = /^1\d{9}(\d{3})?$/;
  const written = (cell: string): boolean =>
    compact.test(cell) || (epoch.test(cell) && /time|^$/i.test(name));
  return namesDate(name) || cells.every(written);
}

function endsWithOutcome(measures: Profile[]): boolean {
  const last = measures[measures.length - 1];
  const others = measures.slice(0, -1);
  if (namesClass(last.name)) return true;
  if (last.name !== '')
    return namesScore(last.name) && !others.some(({ name }) => namesScore(name));
  const { min, max } = last.column;
  const few = distinctShare(last) <= 0.7 || (max < 10 && others.length > 2);
  const classes = isWhole(last) && min >= -1 && max <= 100 && few;
  return classes && (share(others, isWhole) < 0.5 || (others.length > 15 && max <= 10));
}

/** Wide numbered columns, or a wide headerless table of signed fractions. */
export function vectorColumns(
  profiles: Profile[],
  measures: Profile[],
  fileName: string,
): Candidate[] {
  const afterWord = profiles.slice(1).filter(isNumeric);
  if (/\.vec$/i.test(fileName) && afterWord.length > 1) {
    return [candidate(afterWord, 'cosine', 'vectors')];
  }
  const families = new Map<string, Profile[]>();
  for (const profile of profiles.filter(isNumeric)) {
    const prefix = /^(\D*)\d+\]?$/.exec(profile.name.trim().toLowerCase())?.[1];
    if (prefix === undefined) continue;
    if (!families.has(prefix)) families.set(prefix, []);
    families.get(prefix)?.push(profile);
  }
  for (const [prefix, family] of families) {
    const embedding = /emb|vec/.test(prefix);
    const fromStart = family.some(({ name }) => /^\D*0*[01]\]?\s*$/.test(name));
    const wide =
      family.length >= VECTOR_WIDTH && (family[0].values.length < 5 || scaleRatio(family) < 20);
    if (fromStart && (wide || (embedding && family.length > 2)))
      return [candidate(family, 'cosine', 'vectors')];
  }
  const unnamed = measures.length >= VECTOR_WIDTH && measures.every(({ name }) => name === '');
  const signed = share(measures, (p) => p.column.min < 0 && !isWhole(p)) >= 0.3;
  const alike = unnamed && (measures[0].values.length < 5 || scaleRatio(measures) < 20);
  return alike && signed ? [candidate(measures, 'cosine', 'vectors')] : [];
}

export function metricForMeasures(measures: Profile[]): Metric {
  return scaleRatio(measures) > UNLIKE_SCALES ? 'standardized' : 'euclidean';
}

function scaleRatio(measures: Profile[]): number {
  const spreads = measures.map(({ values }) => deviation(values)).filter((spread) => spread > 0);
  spreads.sort((a, b) => a - b);
  // Among many columns of one kind, such as pixels, a few always barely vary.
  const low = spreads[measures.length > 16 ? spreads.length >> 1 : 0];
  return spreads[spreads.length - 1] / low || 1;
}

function deviation(values: number[]): number {
  const offsets = values.map((value) => value - values[0]);
  const mean = offsets.reduce((sum, value) => sum + value, 0) / values.length;
  return Math.sqrt(offsets.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
}
