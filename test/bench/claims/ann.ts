import { execFileSync } from 'node:child_process';
import { mean } from 'd3-array';
import { grade } from '../../../src/analysis/study/accuracy';
import { figure } from '../../../src/analysis/study/figures';
import { measure, setExam } from '../../../src/analysis/study/measure';
import { treeOf } from '../../../src/analysis/study/sample';
import { distinctPositions } from '../../../src/core/avd/distinct';
import { unmonitored } from '../../../src/core/monitor';
import { VALUES_PER_ROUND } from './accuracy';
import { type Finding, marked, table, verdictOn } from './page';
import type { NamedSample } from './sets';

const EPSILONS = [0, 0.1, 1, 3];
const SIMILAR = 2;
/** The two libraries may sum a distance differently. */
const ROUNDING = 1e-12;

/** ANN's bd-tree never finishes building over equal points. */
function withoutDuplicates(sample: NamedSample): NamedSample {
  const { data } = treeOf(sample, {}, unmonitored);
  const { coordinates, dimension } = data;
  const positions = distinctPositions(data);
  const points = new Float64Array(positions.length * dimension);
  positions.forEach((at, i) =>
    points.set(coordinates.subarray(at * dimension, (at + 1) * dimension), i * dimension),
  );
  return { ...sample, points };
}

function compare(sample: NamedSample, program: string) {
  const tree = treeOf(sample, { bucketSize: 1 }, unmonitored);
  const exam = setExam(tree, sample.queries, 1, VALUES_PER_ROUND, unmonitored);
  const { queries, truth } = exam;
  const input = Buffer.concat(
    [sample.points, ...queries].map((values) =>
      Buffer.from(values.buffer, values.byteOffset, values.byteLength),
    ),
  );
  const { dimension, points } = tree.stats();
  const args = [dimension, points, queries.length, ...EPSILONS].map(String);
  const lines = execFileSync(program, args, { input, encoding: 'utf8' }).trim().split('\n');
  const runs = EPSILONS.map((eps, turn) => {
    const answers = lines
      .slice(turn * queries.length, (turn + 1) * queries.length)
      .map((line) => line.split(' ').map(Number));
    const distances = answers.map(([square], i) =>
      Math.abs(Math.sqrt(square) - truth[i][0]) <= ROUNDING * truth[i][0]
        ? truth[i]
        : [Math.sqrt(square)],
    );
    const ann = { ...grade(exam, distances), cells: mean(answers, ([, visited]) => visited) };
    const ours = measure(tree, exam, { eps, traversal: 'priority' }, unmonitored, 0);
    return {
      name: `${sample.name} at ε = ${eps}`,
      ours,
      ann,
      holds: ours.cells <= SIMILAR * ann.cells,
    };
  });
  return { name: sample.name, runs };
}

/** `program` is ann.cpp, compiled. */
export function tryAnn(samples: NamedSample[], program: string): Finding {
  const rows = samples.map((sample) => compare(withoutDuplicates(sample), program));
  const agreement = rows.map(({ name, runs: [{ ours, ann }] }) => ({
    name,
    holds: ours.exactShare === 1 && ann.exactShare === 1,
  }));
  const columns = EPSILONS.map((eps) => `ε = ${eps}`);
  const errorTable = (key: 'meanError' | 'largestError'): string =>
    table(
      ['Set', ...columns.slice(1)],
      rows.map(({ name, runs }) => [
        name,
        ...runs.slice(1).map(({ ours, ann }) => `${figure(ours[key])} / ${figure(ann[key])}`),
      ]),
    );
  return {
    title: 'Beside ANN',
    verdicts: [
      {
        claim: 'At ε = 0 Nearby and ANN find the same distances',
        verdict: verdictOn(agreement, 'sets'),
      },
      {
        claim: `Nearby visits at most ${SIMILAR} times as many cells as ANN`,
        verdict: verdictOn(
          rows.flatMap(({ runs }) => runs),
          'runs',
        ),
      },
    ],
    body: [
      'Priority search in both, with one point a leaf, on the same queries. ANN is its bd-tree with ' +
        'the rules it suggests. Duplicate points are removed for both, since ANN cannot build over ' +
        'them. Mean non-empty cells visited, Nearby / ANN:',
      table(
        ['Set', ...columns],
        rows.map(({ name, runs }) => [
          name,
          ...runs.map(
            ({ ours, ann, holds }) => `${marked(ours.cells, holds)} / ${figure(ann.cells)}`,
          ),
        ]),
      ),
      'Mean error, Nearby / ANN:',
      errorTable('meanError'),
      'Largest error, Nearby / ANN:',
      errorTable('largestError'),
    ],
  };
}
