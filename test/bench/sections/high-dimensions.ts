import { race } from '../rig/race';
import { section, times } from '../rig/report';
import { courseOf, queryCount } from '../rig/sets';

const [SINGLE, BATCH, SCAN] = ['single:10', 'batch:10', 'scan:10'];

export function* highDimensions({ scale, sets }) {
  const rows = ['8-D in 64-D', '8-D in 384-D', 'Gaussian 64-D', 'Gaussian 384-D']
    .filter(sets)
    .map((name) => {
      const course = courseOf(name, scale);
      const { nearby, scipy, numpy, sklearn } = race(course, {
        nearby: [SINGLE, BATCH, SCAN],
        scipy: [SINGLE],
        numpy: [SINGLE],
        sklearn: [BATCH],
      });
      const each = (...seconds) => seconds.map((total) => (1000 * total) / queryCount(course));
      const structured = !name.startsWith('Gaussian');
      return [
        name,
        ...each(nearby[SINGLE], scipy[SINGLE], numpy[SINGLE]),
        times(Math.min(scipy[SINGLE], numpy[SINGLE]) / nearby[SINGLE], structured ? 2 : 0),
        times(nearby[SCAN] / nearby[SINGLE], 1 / 1.1),
        ...each(nearby[BATCH], sklearn[BATCH]),
      ];
    });
  yield section(
    'Many dimensions',
    'Milliseconds a query, exact, k = 10. The 2× target is for the sets with few intrinsic dimensions.',
    [
      'Set',
      'Nearby',
      'scipy',
      'numpy scan',
      'Over the better (2×)',
      'Over our scan (0.91×)',
      'Nearby, batch',
      'scikit-learn, batch',
    ],
    rows,
  );
}
