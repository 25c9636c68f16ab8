import { measure, retime, setExam } from '../../../src/analysis/study/measure';
import { type Sample, treeOf } from '../../../src/analysis/study/sample';
import { unmonitored } from '../../../src/core/monitor';
import { SPLIT_RULES, type TreeOptions } from '../../../src/core/tree-options';
import { type Finding, marked, table, verdictOn } from './page';
import { type NamedSample, sampleOf } from './sets';

const LITTLE = 1.25;
const VALUES_PER_ROUND = 3e7;
const RACE_MILLISECONDS = 300;

function race(sample: Sample, designs: TreeOptions[]) {
  const trees = designs.map((design) => treeOf(sample, design, unmonitored));
  const exam = setExam(trees[0], sample.queries, 1, VALUES_PER_ROUND, unmonitored);
  const contenders = trees.map((searcher) => ({
    searcher,
    eps: 0,
    result: measure(searcher, exam, {}, unmonitored, 0),
  }));
  retime(contenders, exam, unmonitored, RACE_MILLISECONDS);
  return contenders.map(({ searcher, result }) => ({
    ...searcher.stats(),
    microseconds: result.microseconds,
  }));
}

export function tryKdTree(samples: NamedSample[]): Finding {
  const rows = samples.map((sample) => {
    const [bbd, ...kds] = race(sample, [
      {},
      ...SPLIT_RULES.map((split) => ({ strategy: 'splits-only' as const, split })),
    ]);
    const gain = Math.min(...kds.map((kd) => kd.microseconds)) / bbd.microseconds;
    return { name: sample.name, bbd, kds, gain, holds: gain <= LITTLE };
  });
  return {
    title: 'BBD-tree against kd-tree on ordinary data',
    verdicts: [
      {
        claim: `BBD gains little: it is at most ${LITTLE} times as fast as the better kd-tree`,
        verdict: verdictOn(rows, 'sets'),
      },
    ],
    body: [
      'Exact depth-first search, in µs a query. The kd-trees are the splits-only strategy under ' +
        'each split rule, so they share the search code and the pruning by bounding boxes.',
      table(
        [
          'Set',
          'BBD',
          ...SPLIT_RULES.map((rule) => `kd, ${rule}`),
          'BBD’s gain',
          'Shrinks',
          'Heights',
        ],
        rows.map(({ name, bbd, kds, gain, holds }) => [
          name,
          ...[bbd, ...kds].map((tree) => tree.microseconds),
          marked(gain, holds),
          bbd.shrinks,
          [bbd, ...kds].map((tree) => tree.height).join(' / '),
        ]),
      ),
    ],
  };
}

const SIZES = [100, 200, 400, 800];
/** The smallest spacing is then 2^-400, whose square is still a float. */
const POINTS_PER_HALVING = 2;
const FASTER_THAN_LOG = 2;

/** Points that crowd toward the origin, where a split can only peel off a few at a time. */
function crowded(size: number, dimension: number): Sample {
  const at = (i: number): number[] => Array(dimension).fill(2 ** (-i / POINTS_PER_HALVING));
  const queries = Array.from({ length: size }, (_, i) => at(i + 0.4));
  const points = Array.from({ length: size }, (_, i) => at(i));
  return sampleOf(Float64Array.from([...queries, ...points].flat()), dimension, size);
}

export function tryCrowdedPoints(): Finding {
  const designs: TreeOptions[] = [
    { strategy: 'as-needed' },
    { strategy: 'alternate' },
    ...SPLIT_RULES.map((split) => ({ strategy: 'splits-only' as const, split })),
  ].map((design) => ({ ...design, bucketSize: 1 }));
  const series = [2, 8].map((dimension) => ({
    dimension,
    runs: SIZES.map((size) => race(crowded(size, dimension), designs)),
  }));
  const logGrowth = Math.log(SIZES.at(-1)) / Math.log(SIZES[0]);
  const cases = (isKd: boolean) =>
    series.flatMap(({ dimension, runs }) =>
      runs[0].flatMap(({ strategy, split, height }, i) => {
        if ((strategy === 'splits-only') !== isKd) return [];
        const blowsUp = runs.at(-1)[i].height / height > FASTER_THAN_LOG * logGrowth;
        return [{ name: `${strategy}, ${split}, ${dimension}-D`, holds: blowsUp === isKd }];
      }),
    );
  return {
    title: 'Where a kd-tree blows up',
    verdicts: [
      {
        claim: `On crowded points a kd-tree’s height grows over ${FASTER_THAN_LOG} times as fast as log n`,
        verdict: verdictOn(cases(true), 'trees'),
      },
      {
        claim: 'On the same points the BBD-tree’s does not',
        verdict: verdictOn(cases(false), 'trees'),
      },
    ],
    body: [
      `Point i lies on the diagonal at 2^(−i/${POINTS_PER_HALVING}), one to a leaf, and the queries lie ` +
        'between them. Height, and µs a query:',
      table(
        [
          'Set',
          'n',
          'BBD, as-needed',
          'BBD, alternate',
          ...SPLIT_RULES.map((rule) => `kd, ${rule}`),
        ],
        series.flatMap(({ dimension, runs }) =>
          runs.map((trees) => [
            `${dimension}-D`,
            trees[0].points,
            ...trees.map(({ height, microseconds }) => `${height} (${microseconds.toFixed(2)})`),
          ]),
        ),
      ),
    ],
  };
}
