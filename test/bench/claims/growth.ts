import { figure } from '../../../src/analysis/study/figures';
import { buildTree } from '../../../src/core/tree';
import { type Finding, marked, table, verdictOn } from './page';
import { DISTRIBUTIONS, generate, type NamedSample } from './sets';

const SIZES = [1e3, 1e4, 1e5, 1e6, 1e7];
const DIMENSIONS = [2, 4, 16];
/** Ten million points in 16-D would need several gigabytes. */
const MOST_VALUES = 4e7;
/** How far the ratio to the claimed curve may rise from the smallest size to any other. */
const MOST_RISE = { height: 1.5, build: 2.5 };
const TIMING_MILLISECONDS = 300;

function grow(name: string, points: Float64Array, dimension: number) {
  const sizes = SIZES.filter((size) => size * dimension <= points.length);
  const runs = sizes.map((size) => {
    const build = () => buildTree(points.subarray(0, size * dimension), dimension).stats();
    const startedAt = performance.now();
    const { height, heightBound, buildMilliseconds } = build();
    let fastest = buildMilliseconds;
    while (performance.now() - startedAt < TIMING_MILLISECONDS) {
      fastest = Math.min(fastest, build().buildMilliseconds);
    }
    const log = Math.log2(size);
    return {
      heightBound,
      height,
      build: fastest,
      ratio: { height: height / log, build: fastest / size / log },
    };
  });
  const rise = (key: 'height' | 'build'): number =>
    Math.max(...runs.map(({ ratio }) => ratio[key])) / runs[0].ratio[key];
  return { name, runs, rise: { height: rise('height'), build: rise('build') } };
}

export function tryGrowth(files: NamedSample[], scale: number): Finding {
  const series = [
    ...Object.keys(DISTRIBUTIONS).flatMap((kind) =>
      DIMENSIONS.map((dimension) => {
        const size = SIZES.findLast((n) => n <= 1e7 * scale && n * dimension <= MOST_VALUES);
        return grow(`${kind} ${dimension}-D`, generate(kind, size, dimension), dimension);
      }),
    ),
    ...files
      .filter(({ points, space }) => points.length >= SIZES[1] * space.dimension)
      .map(({ name, points, space }) => grow(name, points, space.dimension)),
  ];
  const verdict = (key: 'height' | 'build'): string =>
    verdictOn(
      series.map(({ name, rise }) => ({ name, holds: rise[key] <= MOST_RISE[key] })),
      'sets',
    );
  const tableOf = (key: 'height' | 'build'): string =>
    table(
      ['Set', ...SIZES.map(figure), 'Rise'],
      series.map(({ name, runs, rise }) => [
        name,
        ...SIZES.map((_, i) => runs[i]?.[key] ?? '–'),
        marked(rise[key], rise[key] <= MOST_RISE[key]),
      ]),
    );
  const bounded = series.map(({ name, runs }) => ({
    name,
    holds: runs.every(({ height, heightBound }) => height <= heightBound),
  }));
  return {
    title: 'Growth with n',
    verdicts: [
      { claim: 'Height is within its proven bound', verdict: verdictOn(bounded, 'sets') },
      {
        claim: `Height / log n rises at most ${MOST_RISE.height} times`,
        verdict: verdict('height'),
      },
      {
        claim: `Build time / (n log n) rises at most ${MOST_RISE.build} times`,
        verdict: verdict('build'),
      },
    ],
    body: [
      'The default tree. Rise is the greatest ratio to the claimed curve, over that ratio at 1,000 ' +
        'points. Small sets fit in the cache, which raises it for build time. Height, by n:',
      tableOf('height'),
      'Build time in ms, by n:',
      tableOf('build'),
    ],
  };
}
