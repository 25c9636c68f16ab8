import { candidate, isNumeric, isWhole, share, staysWithin, type Candidate } from './candidate';
import { namesHeight, roleOf, wordsOf, type Role } from './names';
import type { Profile } from './profile';

const NOT_A_POSITION =
  /\b(err|error|std|sd|sigma|unc|uncertainty|accuracy|precision|delta|diff|vel|velocity|normal|score|price|amount|cost|count|id|date)\b/;

/** Latitude and longitude pairs, the best filled first. */
export function geographicPairs(profiles: Profile[]): Candidate[] {
  const parts = new Set(profiles.flatMap(({ column }) => Object.values(column.parts ?? {})));
  const [latitudes, longitudes] = (['latitude', 'longitude'] as const).map((axis) =>
    profiles.filter((p) => p.column.axis === axis && isUsable(p) && !parts.has(p.index)),
  );
  const pairs = pairByStem(latitudes, longitudes);
  if (pairs.length === 0 && latitudes[0] && longitudes[0])
    pairs.push([latitudes[0], longitudes[0]]);
  return ranked(pairs).map((pair) => candidate(pair, 'great-circle', 'coordinates'));
}

/** Latitude and longitude in a form that cannot be read, which other numbers must not stand in for. */
export function unreadablePairs(profiles: Profile[]): Candidate[] {
  const [latitudes, longitudes] = (['latitude', 'longitude'] as const).map((axis) =>
    profiles.filter(
      (p) =>
        p.column.axis === axis &&
        stemOf(p) === '' &&
        share(p.cells, (cell) => /\d/.test(cell)) > 0.5,
    ),
  );
  return pairByStem(latitudes, longitudes).map((pair) =>
    candidate(pair, 'great-circle', 'measurements'),
  );
}

/** x and y with their z, or easting and northing. */
export function planarSets(profiles: Profile[]): Candidate[] {
  const withRole = (role: Role): Profile[] =>
    profiles.filter((p) => roleOf(p.name)?.role === role && isUsable(p) && !p.column.axis);
  const pairs = pairByStem(withRole('x'), withRole('y'));
  const letters = ['e', 'n'].map((letter) =>
    profiles.find(
      (p) =>
        /^(utm )?[en]( m)?$/.test(wordsOf(p.name).join(' ')) &&
        wordsOf(p.name).includes(letter) &&
        isNumeric(p),
    ),
  );
  if (letters[0] && letters[1]) pairs.push([letters[0], letters[1]]);
  return ranked(pairs).flatMap(([x, y]) => {
    const z = withRole('z').find((p) => [stemOf(x), ''].includes(stemOf(p)) && p.fill > x.fill / 2);
    const planar = candidate(z ? [x, y, z] : [x, y], 'euclidean', 'coordinates');
    if (!staysWithin(y, 90) || !staysWithin(x, 360)) {
      const height = z ? undefined : profiles.find((p) => isNumeric(p) && namesHeight(p.name));
      return height ? [planar, candidate([x, y, height], 'euclidean', 'coordinates')] : [planar];
    }
    const degrees = candidate([y, x], 'great-circle', 'coordinates');
    if (/\b(deg|degrees|dd|wgs|4326)\b/.test(stemOf(x))) return [degrees, planar];
    return z || (isWhole(x) && isWhole(y)) ? [planar] : [planar, degrees];
  });
}

/** Positions in a file whose header, if it has one, names none. */
export function unnamedPositions(
  profiles: Profile[],
  measures: Profile[],
  fileName: string,
): Candidate[] {
  const numeric = profiles.filter(isNumeric);
  const unnamed = profiles.every(({ name }) => name === '');
  if (/\.(xyz|pts)$/i.test(fileName) || (unnamed && isColoredScan(profiles))) {
    const numbered =
      numeric.length > 3 &&
      !measures.includes(numeric[0]) &&
      isWhole(numeric[0]) &&
      !isWhole(numeric[1]);
    const axes = numeric.slice(Number(numbered)).slice(0, 3);
    return axes.length < 2 ? [] : [candidate(axes, 'euclidean', 'coordinates')];
  }
  if (!unnamed) return [];
  const degrees = unnamedDegrees(profiles, measures);
  if (degrees.length > 0) return degrees;
  // Two or three bare columns of numbers are a position, whatever their scales.
  // Among whole numbers, it takes more than a few rows to show that a column only counts them.
  const doubtful = numeric.every(isWhole) && numeric.every(({ values }) => values.length < 10);
  const axes = numeric.length <= 3 && (measures.length < 2 || doubtful) ? numeric : measures;
  if (axes.length < 2 || axes.length > 3) return [];
  const bare =
    !axes.every(isWhole) && profiles.every((p) => isNumeric(p) || p.column.kind === 'empty');
  return [candidate(axes, 'euclidean', bare ? 'coordinates' : 'measurements')];
}

/** x, y and z, then whole numbers that end in red, green and blue. */
function isColoredScan(profiles: Profile[]): boolean {
  const isColor = ({ column }: Profile): boolean => column.min >= 0 && column.max <= 255;
  return (
    [6, 7].includes(profiles.length) &&
    profiles.every((p, i) => isNumeric(p) && (i < 3 ? !isWhole(p) : isWhole(p))) &&
    profiles.slice(-3).every(isColor)
  );
}

/** The only two precise columns, side by side and in the range of degrees, read both ways. */
function unnamedDegrees(profiles: Profile[], measures: Profile[]): Candidate[] {
  const precise = measures.filter((p) => share(p.cells, (cell) => /[.,]\d\d/.test(cell)) >= 0.5);
  if (precise.length !== 2 || precise[1].index !== precise[0].index + 1) return [];
  const pair = staysWithin(precise[0], 90) ? precise : precise.toReversed();
  if (!staysWithin(pair[0], 90) || !staysWithin(pair[1], 180)) return [];
  const degrees = candidate(pair, 'great-circle', 'coordinates');
  const planar = candidate(precise, 'euclidean', 'measurements');
  // Proper names beside them are the evidence of places, unless dates and cents show a ledger.
  const named = profiles.some(
    (p) => share(p.cells, (cell) => /\p{Lu}\p{L}{2}|\p{Lo}{2}/u.test(cell)) >= 0.5,
  );
  const dated = profiles.some((p) => /^\d+[-/.]\d+[-/.]\d+/.test(p.cells[0] ?? ''));
  const cents = precise.every((p) => p.cells.every((cell) => /[.,]\d\d$/.test(cell)));
  if (named && !(dated && cents)) return [degrees, planar];
  return measures.length === 2 ? [planar, degrees] : [];
}

/** A column that is empty in the sample may be filled further down. */
function isUsable(profile: Profile): boolean {
  const { kind } = profile.column;
  return kind !== 'text' && kind !== 'point' && !NOT_A_POSITION.test(stemOf(profile));
}

function stemOf({ name }: Profile): string {
  return (roleOf(name)?.stem ?? '').replace(/\b(north|east)\b/, '').trim();
}

function pairByStem(firsts: Profile[], seconds: Profile[]): Profile[][] {
  const free = new Map<string, Profile[]>();
  for (const second of seconds)
    free.set(stemOf(second), [...(free.get(stemOf(second)) ?? []), second]);
  return firsts.flatMap((first) => {
    const partner = free.get(stemOf(first))?.shift();
    return partner ? [[first, partner]] : [];
  });
}

/** Well-filled pairs only, plainly named ones first, and otherwise in the file's order. */
function ranked(pairs: Profile[][]): Profile[][] {
  const fill = (pair: Profile[]): number => Math.min(...pair.map(({ values }) => values.length));
  const best = Math.max(...pairs.map(fill));
  const rank = (pair: Profile[]): number =>
    (fill(pair) < 0.9 * best ? 2 : 0) + (stemOf(pair[0]) ? 1 : 0);
  return pairs.filter((pair) => fill(pair) >= best / 2).sort((a, b) => rank(a) - rank(b));
}
