import { orderQueries } from '../../../src/core/search/query-order';
import { race, type Times } from '../rig/race';
import { geometricMean, section, times } from '../rig/report';
import { courseOf, firstQueries, queryCount, SETS } from '../rig/sets';

const NATIVE = ['nanoflann', 'pykdtree', 'ANN', 'scipy'];
const [BATCHES, ALL_ROWS, SINGLES] = ['batch', 'all', 'single'].map((name) => [
  `${name}:1`,
  `${name}:10`,
]);

function measure(name: string, scale: number) {
  const course = courseOf(name, scale);
  const { dimension } = course;
  const ann = (tasks) => (SETS[name].repeats ? {} : { ANN: tasks });
  const basic = ['build', ...BATCHES];
  const full = [...basic, ...ALL_ROWS];
  const batch = race(course, {
    nearby: full,
    nanoflann: full,
    pykdtree: full,
    ...ann(basic),
    scipy: basic,
  });
  const sorted = race(
    { ...course, queries: orderQueries(course.queries, dimension).coordinates },
    { nanoflann: BATCHES },
  );
  const few = firstQueries(course, queryCount(course) / 5);
  const javascript = dimension === 2 ? 'flatbush' : 'static-kdtree';
  const single = race(few, {
    nearby: SINGLES,
    nanoflann: SINGLES,
    ...ann(SINGLES),
    [javascript]: SINGLES,
  });
  single.JavaScript = single[javascript];
  batch['nanoflann, sorted'] = sorted.nanoflann;
  const counts = {
    build: 1000,
    batch: queryCount(course),
    all: course.points.length / dimension,
    single: queryCount(few),
  };
  return { name, batch, single, counts };
}

type Result = ReturnType<typeof measure>;

/** Each contender's time for one task, and Nearby's speed over the fastest of each group of rivals. */
function tableOf(
  results: Result[],
  title: string,
  task: string,
  shown: string[],
  rivals: [string[], number][],
): string {
  const kind = task.split(':')[0];
  const timesOf = (result: Result): Times => (kind === 'single' ? result.single : result.batch);
  const ratios = rivals.map(([group]) =>
    results.map((result) => {
      const all = timesOf(result);
      return Math.min(...group.map((rival) => all[rival]?.[task] ?? Infinity)) / all.nearby[task];
    }),
  );
  const rows = results.map((result, row) => [
    result.name,
    ...['nearby', ...shown].map(
      (contender) => (1e6 * timesOf(result)[contender]?.[task]) / result.counts[kind] || '–',
    ),
    ...ratios.map((column) => (Number.isFinite(column[row]) ? times(column[row], 1) : '–')),
  ]);
  const means = ratios.map((column, i) =>
    times(geometricMean(column.filter(Number.isFinite)), rivals[i][1]),
  );
  const names = rivals.map(
    ([group, target]) => `Over ${group.length > 1 ? 'the fastest' : group[0]} (${target}×)`,
  );
  const unit = kind === 'build' ? 'Milliseconds.' : 'Microseconds a query.';
  return section(
    title,
    unit,
    ['Set', 'Nearby', ...shown, ...names],
    [...rows, ['Geometric mean', ...['', ...shown].map(() => ''), ...means]],
  );
}

export function* trees({ scale, sets }) {
  const names = Object.keys(SETS).filter((name) => / \d-D$/.test(name) && sets(name));
  const results = names.map((name) => measure(name, scale));
  yield tableOf(results, 'Build', 'build', NATIVE, [[NATIVE, 1.2]]);
  for (const k of [1, 10]) {
    yield tableOf(
      results,
      `Batch queries, k = ${k}`,
      `batch:${k}`,
      [...NATIVE, 'nanoflann, sorted'],
      [[NATIVE, 2]],
    );
  }
  for (const k of [1, 10]) {
    yield tableOf(results, `All rows, k = ${k}`, `all:${k}`, NATIVE.slice(0, 2), [[NATIVE, 2]]);
  }
  for (const k of [1, 10]) {
    const rivals: [string[], number][] = [
      [['nanoflann'], 1],
      [['ANN'], 2],
      [['JavaScript'], 4],
    ];
    yield tableOf(
      results,
      `Single queries, k = ${k}`,
      `single:${k}`,
      ['nanoflann', 'ANN', 'JavaScript'],
      rivals,
    );
  }
}
