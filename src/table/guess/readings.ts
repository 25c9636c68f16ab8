import { InputError } from '../../core/errors';
import type { Metric } from '../../core/metric';
import { candidate, staysWithin, type Candidate } from './candidate';
import { geographicPairs, planarSets, unnamedPositions, unreadablePairs } from './coordinates';
import { measuresOf, metricForMeasures, vectorColumns } from './measurements';
import { roleOf } from './names';
import { pointColumns, repeatsPoints } from './point-cells';
import type { Profile } from './profile';

/** The plausible readings of a sample, the likeliest first. */
export function guessReadings(
  profiles: Profile[],
  rows: string[][],
  fileName: string,
): Candidate[] {
  const measures = measuresOf(profiles);
  const named = namedReadings(profiles, rows);
  const vectors = vectorColumns(profiles, measures, fileName);
  const definite = [...named, ...vectors].filter(({ evidence }) => evidence !== 'measurements');
  if (definite.length > 0) return definite;
  const unreadable = unreadablePairs(profiles);
  if (unreadable.length > 0) return unreadable;
  const unnamed = unnamedPositions(profiles, measures, fileName);
  if (unnamed.length > 0 || measures.length < 2) return [...unnamed, ...named];
  return [candidate(measures, metricForMeasures(measures), 'measurements'), ...named];
}

function namedReadings(profiles: Profile[], rows: string[][]): Candidate[] {
  const points = pointColumns(profiles);
  const places = points.filter(({ metric }) => metric === 'great-circle');
  const copyOf = (columns: number[]): Candidate | undefined =>
    places.find((place) =>
      repeatsPoints(
        rows,
        columns.map((i) => profiles[i]),
        profiles[place.columns[0]],
      ),
    );
  const geographic = geographicPairs(profiles);
  const planar: Candidate[] = [];
  for (const set of planarSets(profiles)) {
    const [x, y] = set.columns;
    // X and Y are degrees where a column of geographic points says the same.
    if (set.metric === 'euclidean' && copyOf([y, x])) {
      geographic.push({ ...set, columns: [y, x], metric: 'great-circle' });
    } else if (!copyOf([x, y])) planar.push(set);
  }
  const copies = geographic.map(({ columns }) => copyOf(columns));
  const all = [
    ...geographic,
    ...places.filter((place) => !copies.includes(place)),
    ...planar,
    ...points.filter((point) => !places.includes(point)),
  ];
  const filled = all.filter(({ columns }) => columns.every((i) => profiles[i].fill > 0));
  return filled.length > 0 ? filled : all;
}

/** The reading for columns that a person chose, with the metric that suits them unless given. */
export function readingOfColumns(
  chosen: Profile[],
  guesses: Candidate[],
  metric?: Metric,
): Candidate {
  const isPoint = chosen.length === 1 && chosen[0].column.kind === 'point';
  const [first, second] = chosen.map(({ column }) => column.axis);
  const isPair = chosen.length === 2;
  const guessed = guesses.find(
    ({ columns }) =>
      columns.length === chosen.length && chosen.every(({ index }) => columns.includes(index)),
  );
  const own = isPoint ? pointColumns(chosen)[0] : guessed;
  const spatial = chosen.every(({ name }) => roleOf(name));
  const suited =
    isPair && first && second && first !== second
      ? 'great-circle'
      : spatial
        ? 'euclidean'
        : metricForMeasures(chosen);
  const used = metric ?? own?.metric ?? suited;
  if (used !== 'great-circle') return candidate(chosen, used, own?.evidence ?? 'measurements');
  if (!isPoint && !isPair) {
    throw new InputError('The great-circle metric needs two columns: latitude, then longitude.');
  }
  if (own && metric === undefined && !first && chosen.some(({ name }) => name)) return own;
  // Names set the order, unless the values show that the names are the wrong way round.
  const reversed =
    (first === 'longitude' || second === 'latitude') && isPair && staysWithin(chosen[1], 90);
  return candidate(reversed ? chosen.toReversed() : chosen, used, 'coordinates');
}

/** The guess that goes best with a metric that a person chose. */
export function readingForMetric(
  guesses: Candidate[],
  profiles: Profile[],
  metric: Metric,
): Candidate | undefined {
  const matching = guesses.find((guess) => guess.metric === metric);
  if (matching || guesses.length === 0) return matching;
  if (metric !== 'great-circle') {
    return { ...(guesses.find((guess) => guess.metric !== 'great-circle') ?? guesses[0]), metric };
  }
  const chosen = guesses[0].columns.map((index) => profiles[index]);
  const xFirst = roleOf(chosen[0].name)?.role === 'x';
  return readingOfColumns(xFirst ? chosen.toReversed() : chosen, [], metric);
}
