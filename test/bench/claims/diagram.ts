import { figure } from '../../../src/analysis/study/figures';
import { treeOf } from '../../../src/analysis/study/sample';
import { Avd } from '../../../src/core/avd/avd';
import { MEGABYTE } from '../../../src/core/avd/avd-options';
import { buildIndexAvd } from '../../../src/core/avd/build-avd-data';
import { unmonitored } from '../../../src/core/monitor';
import type { Tree } from '../../../src/core/tree';
import { type Finding, marked, table, verdictOn } from './page';
import { cityDegrees, generate, sampleOf } from './sets';

const OPTIONS = { k: 1, eps: 0.1 };
const LEAST_SPEEDUP = 2;
const ROUNDS = 4;
const QUERIES = 500_000;
const MODES = ['in a batch', 'one at a time'];

function askEach(searcher: Tree | Avd, queries: Float64Array, dimension: number): void {
  const point = new Float64Array(dimension);
  for (let at = 0; at < queries.length;) {
    for (let axis = 0; axis < dimension; axis++) point[axis] = queries[at++];
    searcher.nearest(point, OPTIONS);
  }
}

/** The first `count` of `values` are the queries. */
function compare(name: string, values: Float64Array, dimension: number, count: number) {
  const queries = values.subarray(0, count * dimension);
  const sample = sampleOf(values.subarray(count * dimension), dimension, 0);
  const tree = treeOf(sample, {}, unmonitored);
  const avd = new Avd(buildIndexAvd({ space: sample.space, tree: tree.data }, OPTIONS));
  const truth = tree.nearestBatch(queries, { k: 1 }).distances;
  const largestError = avd
    .nearestBatch(queries)
    .distances.reduce(
      (most, found, i) => Math.max(most, found === truth[i] ? 0 : found / truth[i] - 1),
      0,
    );
  const modes = [
    (searcher: Tree | Avd) => searcher.nearestBatch(queries, OPTIONS),
    (searcher: Tree | Avd) => askEach(searcher, queries, dimension),
  ].map((ask) => {
    const times = [Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      [tree, avd].forEach((searcher, i) => {
        const startedAt = performance.now();
        ask(searcher);
        times[i] = Math.min(times[i], (1000 * (performance.now() - startedAt)) / count);
      });
    }
    const speedup = times[0] / times[1];
    return { times, speedup, holds: speedup >= LEAST_SPEEDUP };
  });
  const { points } = tree.stats();
  return {
    name: `${name}, ${figure(points)}`,
    tree: tree.stats(),
    avd: avd.stats(),
    largestError,
    modes,
  };
}

/** The AVD against the tree at the same ε. */
export function tryDiagram(scale: number): Finding {
  const queries = Math.ceil(QUERIES * scale);
  const generated = (kind: string, size: number, dimension: number) =>
    compare(
      `${kind} ${dimension}-D`,
      generate(kind, Math.ceil(size * scale) + queries, dimension),
      dimension,
      queries,
    );
  const rows = [
    generated('uniform', 1e4, 2),
    generated('uniform', 1e5, 2),
    generated('uniform', 1e6, 2),
    generated('clustered', 1e5, 2),
    generated('clustered', 1e6, 2),
    compare('cities as 2-D degrees', cityDegrees(), 2, 30_000),
    generated('uniform', 1e5, 3),
  ];
  const flat = rows.filter(({ avd }) => avd.dimension === 2);
  const promise = rows.map(({ name, largestError }) => ({
    name,
    holds: largestError <= OPTIONS.eps,
  }));
  return {
    title: 'Approximate Voronoi Diagram against the tree',
    verdicts: [
      { claim: 'No error of the AVD is above ε', verdict: verdictOn(promise, 'sets') },
      ...MODES.map((mode, i) => ({
        claim: `In 2-D the AVD answers at least ${LEAST_SPEEDUP} times as fast as the tree, ${mode}`,
        verdict: verdictOn(
          flat.map(({ name, modes }) => ({ name, holds: modes[i].holds })),
          'sets',
        ),
      })),
    ],
    body: [
      `Both at ε = ${OPTIONS.eps} with their default settings, on held-out queries in random order. ` +
        'Pairs are tree / AVD, and the AVD’s build time and memory include the tree under it.',
      table(
        [
          'Set, n',
          't',
          'Cells a point',
          'Build ms',
          'MB',
          ...MODES.flatMap((mode) => [`µs ${mode}`, 'Gain']),
          'Largest error',
        ],
        rows.map(({ name, tree, avd, modes, largestError }) => [
          name,
          avd.representatives,
          avd.leaves / avd.points,
          [tree, avd].map((stats) => figure(stats.buildMilliseconds)).join(' / '),
          [tree, avd].map((stats) => figure(stats.bytes / MEGABYTE)).join(' / '),
          ...modes.flatMap(({ times, speedup, holds }) => [
            times.map(figure).join(' / '),
            marked(speedup, holds),
          ]),
          largestError,
        ]),
      ),
    ],
  };
}
