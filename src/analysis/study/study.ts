import { whyNoAvd } from '../../core/avd/avd-options';
import { InputError } from '../../core/errors';
import { powerOf } from '../../core/metric';
import { type Monitor, unmonitored } from '../../core/monitor';
import type { PointIndex } from '../../core/point-index';
import { conclude } from './conclusion';
import { figure } from './figures';
import { drawSample, thinned } from './sample';
import { tradeSpaceForTime } from './space-time';
import { Stage } from './stage';
import { compareStructures } from './structures';
import { sweepEps } from './sweep';
import type { Study, StudyOptions } from './types';

const FEWEST_POINTS = 10;
const MOST_K = 100;
const MOST_EFFORT = 100;
const MOST_QUERIES = 5000;
const FEW_QUERIES = 200;
const QUERY_SHARE = 0.2;
/** The most coordinates that the sweep, the trees and the diagrams are each built on. */
const MOST_VALUES = { sweep: 4e6, structures: 5e5, spaceTime: 6e4 };
const SECONDS = { sweep: 8, structures: 4, spaceTime: 4 };

/** Measures what ε and each structure buy on an index's own points, within about 20 seconds. */
export function studyIndex(
  index: PointIndex,
  options: StudyOptions = {},
  monitor: Monitor = unmonitored,
): Study {
  const startedAt = performance.now();
  const { metric, dimension } = index.space;
  const points = index.tree.ids.length;
  const { k, seed, effort } = checked(options, points);
  const scale = effort / slownessOf(index);
  const queries = Math.ceil(Math.min(MOST_QUERIES * effort, QUERY_SHARE * points));
  const sizeFor = (values: number): number =>
    Math.min(points - queries, Math.max(2 * MOST_K, Math.floor((values * scale) / dimension)));
  const sample = drawSample(index, sizeFor(MOST_VALUES.sweep), queries, seed);

  const notes: string[] = [];
  const refusal = whyNoAvd(index.space);
  const parts = refusal ? 2 : 3;
  let begun = 0;
  const begin = (part: keyof typeof SECONDS, phase: string): [typeof sample, Stage] => {
    const [order, size] = [begun++, sizeFor(MOST_VALUES[part])];
    if (size < points - queries) {
      notes.push(`${phase} used a sample of ${figure(size)} of the ${figure(points)} points.`);
    }
    const report = (fraction: number): void => monitor(phase, (order + fraction) / parts);
    return [thinned(sample, size), new Stage(report, notes, SECONDS[part], effort, scale)];
  };
  const sweep = sweepEps(...begin('sweep', 'Sweeping ε'), k);
  if (sweep.queries < FEW_QUERIES) {
    notes.push(`The sweep ran only ${sweep.queries} queries, so its errors and shares are rough.`);
  }
  const structures = compareStructures(...begin('structures', 'Comparing trees'), k);
  const spaceTime = refusal ? null : tradeSpaceForTime(...begin('spaceTime', 'Building AVDs'));
  if (refusal) notes.push(`Space against time is left out. ${refusal}`);

  const seconds = (performance.now() - startedAt) / 1000;
  const sections = { sweep, structures, spaceTime };
  return {
    metric,
    dimension,
    points,
    k,
    seed,
    ...sections,
    ...conclude(sweep.rows, k),
    notes,
    seconds,
  };
}

function checked(
  { k = 1, seed = 1, effort = 1 }: StudyOptions,
  points: number,
): Required<StudyOptions> {
  if (points < FEWEST_POINTS) {
    throw new InputError(`A study needs at least ${FEWEST_POINTS} points, not ${points}.`);
  }
  if (!(Number.isInteger(k) && k >= 1 && k <= MOST_K)) {
    throw new InputError(`A study takes a whole k from 1 to ${MOST_K}, not ${k}.`);
  }
  if (!(Number.isInteger(seed) && seed >= 0 && seed < 2 ** 32)) {
    throw new InputError(`The seed must be a whole number below 2^32, not ${seed}.`);
  }
  if (!(effort > 0 && effort <= MOST_EFFORT)) {
    throw new InputError(`The effort must be above 0 and at most ${MOST_EFFORT}, not ${effort}.`);
  }
  return { k, seed, effort };
}

/** About how many times as long as a Euclidean one a distance takes. */
function slownessOf({ space, tree }: PointIndex): number {
  const p = powerOf(space.metric);
  if (p === 2) return tree.moderate ? 1 : 8;
  return p === 1 || p === Infinity ? 4 : 40;
}
