import { median } from 'd3-array';
import { buildTree } from '../../../src/index';
import { race } from '../rig/race';
import { geometricMean, section, times } from '../rig/report';
import { courseOf, firstQueries, queryCount } from '../rig/sets';

const NAMES = [
  'uniform 2-D',
  'uniform 3-D',
  'clustered 3-D',
  'cities 2-D',
  'surface 3-D',
  'correlated 6-D',
  'uniform 8-D',
];

export function* radius({ scale, sets }) {
  const rows = NAMES.filter(sets).map((name) => {
    const whole = courseOf(name, scale);
    const course = firstQueries(whole, queryCount(whole) / 5);
    const { distances, width } = buildTree(course.points, course.dimension).nearestBatch(
      course.queries,
      { k: 20 },
    );
    const reach = median(distances.filter((_, at) => at % width === width - 1)) * 0.999;
    const tasks = [`within:${reach}`, `count:${reach}`];
    const { nearby, scipy } = race(course, { nearby: tasks, scipy: tasks });
    const each = (seconds) => (1e6 * seconds) / queryCount(course);
    return {
      name,
      figures: tasks.map((task) => [
        each(nearby[task]),
        each(scipy[task]),
        scipy[task] / nearby[task],
      ]),
    };
  });
  yield section(
    'Radius queries and counts',
    'Microseconds a query, at the radius that holds 20 points for the median query. Nearby lists each query by itself, ' +
      'with distances and in order; scipy lists a batch of ids, unordered.',
    ['Set', 'List', 'scipy', 'Over scipy (2×)', 'Count', 'scipy', 'Over scipy (2×)'],
    [
      ...rows.map(({ name, figures }) => [
        name,
        ...figures.flatMap(([ours, theirs, ratio]) => [ours, theirs, times(ratio, 1)]),
      ]),
      [
        'Geometric mean',
        ...[0, 1].flatMap((i) => [
          '',
          '',
          times(geometricMean(rows.map(({ figures }) => figures[i][2])), 2),
        ]),
      ],
    ],
  );

  const places = firstQueries(courseOf('cities 2-D', scale), 20_000 * scale);
  const tasks = ['places:1', 'places:10'];
  const { nearby, balltree } = race(places, { nearby: tasks, balltree: tasks });
  yield section(
    'Great-circle queries',
    'Microseconds a query, in a batch, on the cities.',
    ['k', 'Nearby', 'scikit-learn BallTree', 'Over it (2×)'],
    tasks.map((task) => [
      task.split(':')[1],
      ...[nearby, balltree].map((all) => (1e6 * all[task]) / queryCount(places)),
      times(balltree[task] / nearby[task], 2),
    ]),
  );
}
