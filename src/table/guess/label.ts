import { distinctShare, isNumeric, isWhole, share } from './candidate';
import {
  namesClass,
  namesDate,
  namesIdentifier,
  namesLabel,
  namesScore,
  namesThing,
  wordsOf,
} from './names';
import type { Profile } from './profile';

/** The column by which a person would know a row, if there is one. */
export function guessLabel(profiles: Profile[], coordinates: number[]): number | undefined {
  const used = new Set(coordinates);
  const lastCoordinate = Math.max(...coordinates);
  const lastFilled = profiles.findLastIndex(({ fill }) => fill > 0);
  let best: { index?: number; score: number } = { score: 0 };
  for (const profile of profiles) {
    if (used.has(profile.index) || profile.column.kind === 'point' || profile.column.axis) continue;
    const trailing = profile.index === lastCoordinate + 1 && profile.index === lastFilled;
    const score = profile.fill * recognizability(profile, trailing);
    if (score > best.score * 1.05) best = { index: profile.index, score };
  }
  return best.index;
}

function recognizability(profile: Profile, trailing: boolean): number {
  const { name, cells, index } = profile;
  const distinct = distinctShare(profile);
  if (isNumeric(profile)) {
    if (namesLabel(name)) return 2 + distinct;
    if (namesIdentifier(name)) return distinct > 0.9 ? 2 : 0;
    if (namesClass(name) || namesScore(name) || namesDate(name)) return 1;
    return name.trim() === '' && isWhole(profile) && (trailing || index === 0) ? 0.5 : 0;
  }
  const words = wordsOf(name).join(' ');
  const naming =
    words === 'name'
      ? 6
      : namesLabel(name) && !/^file ?name$/.test(words)
        ? 4
        : namesThing(name)
          ? 2
          : namesIdentifier(name)
            ? 1
            : 0;
  const wordy = share(
    cells,
    (cell) => /\p{L}{3}/u.test(cell) && cell.length < 100 && !/^https?:/.test(cell),
  );
  return 0.6 + 3 * distinct + wordy / 2 + naming * (0.3 + 0.7 * Math.sqrt(distinct));
}
