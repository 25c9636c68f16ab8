import { race } from '../rig/race';
import { geometricMean, section, times } from '../rig/report';
import { courseOf, firstQueries } from '../rig/sets';

const CONTENDERS = ['nearby, all cores', 'nearby', 'nanoflann, all cores', 'pykdtree'];

export function* workers({ scale, sets }) {
  const ratios = [];
  const rows = ['uniform 2-D', 'clustered 3-D', 'uniform 8-D'].filter(sets).map((name) => {
    const course = firstQueries(courseOf(name, 10 * scale), 1);
    const seconds = race(course, Object.fromEntries(CONTENDERS.map((each) => [each, ['build']])));
    const [ours, alone, ...peers] = CONTENDERS.map((each) => 1000 * seconds[each].build);
    ratios.push(Math.min(...peers) / ours);
    const size = course.points.length / course.dimension;
    return [name, size, ours, alone, ...peers, times(ratios.at(-1), 1)];
  });
  yield section(
    'Build with workers',
    'Milliseconds, on sets ten times as large. As in the editor, the workers are running already and sort the points where they lie.',
    ['Set', 'Points', 'Nearby', 'One thread', ...CONTENDERS.slice(2), 'Over the fastest (2×)'],
    [...rows, ['Geometric mean', '', '', '', '', '', times(geometricMean(ratios), 2)]],
  );
}
