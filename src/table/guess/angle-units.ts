import { isWhole, staysWithin } from './candidate';
import { wordsOf } from './names';
import type { Profile } from './profile';

/** How many of each column's units make a degree north or east, where the names say it is not 1. */
export function unitsPerDegree(pair: Profile[], profiles: Profile[]): number[] | undefined {
  const units = pair.map(
    (own, i) => sizeOf(own) * (countsBack(own, pair[1 - i], profiles) ? -1 : 1),
  );
  return units.every((unit) => unit === 1) ? undefined : units;
}

function sizeOf(profile: Profile): number {
  const words = wordsOf(profile.name).join(' ');
  if (/\brad(ians?)?\b/.test(words) && staysWithin(profile, 2 * Math.PI)) return Math.PI / 180;
  const digits = /\be ([5-7])$/.exec(words)?.[1];
  return digits && isWhole(profile) && !staysWithin(profile, 360) ? 10 ** Number(digits) : 1;
}

/** "Longitude (°W)" over unsigned numbers. */
function countsBack({ name, column, cells }: Profile, partner: Profile, all: Profile[]): boolean {
  const [back, forth] =
    column.axis === 'latitude' ? [/^s(outh)?$/, /^n(orth)?$/] : [/^w(est)?$/, /^e(ast)?$/];
  const words = wordsOf(name);
  const last = words.at(-1) ?? '';
  if (!back.test(last) || words.some((word) => forth.test(word))) return false;
  // In lat_s and lon_s the letter is no hemisphere, and beside lon_e, lon_w is the side of a box.
  const alone = all.filter((p) => p.column.axis === column.axis).length === 1;
  const signed =
    column.min < 0 ||
    column.parts?.hemisphere !== undefined ||
    cells.some((cell) => /^[NE]|[NE]$/i.test(cell));
  return alone && !signed && wordsOf(partner.name).at(-1) !== last;
}
