import { embeddingsCsv, pointsCsv } from '../rig/csv-files';
import { nearby, timeProcess } from '../rig/peers';
import { below, section } from '../rig/report';

const NOWHERE = ['-o', '/dev/null'];

/** Radii shrink as the rows grow, so that each row keeps as many neighbors. */
const COMMANDS: Record<string, (spacing: number) => string[]> = {
  query: () => ['query', '--row', '1'],
  'query --find': () => ['query', '--find', 'p777'],
  'query --where': () => ['query', '--row', '1', '--where', 'value>50'],
  inspect: () => ['inspect'],
  study: () => ['study'],
  join: () => ['join', ...NOWHERE],
  count: (spacing) => ['count', '--radius', `${2 * spacing}`, ...NOWHERE],
  duplicates: (spacing) => ['duplicates', '--tolerance', `${spacing / 2}`, ...NOWHERE],
  outliers: () => ['outliers', ...NOWHERE],
};

function compare(name: string, command, csvOf, fewer: number) {
  const [small, large] = [fewer, 10 * fewer].map((rows) =>
    timeProcess(nearby(...command(1000 / Math.cbrt(rows)), csvOf(rows)), 1),
  );
  return [
    name,
    small.seconds,
    large.seconds,
    below(large.seconds / small.seconds, 13, 1),
    small.megabytes,
    large.megabytes,
    below(large.megabytes / small.megabytes, 11, 1),
  ];
}

export function* scaling({ scale }) {
  yield section(
    'Ten times the rows',
    'Whole processes, one run each, on 1M and 10M rows, and on 10,000 and 100,000 embeddings.',
    ['Command', 'Fewer, s', 'More, s', 'Time (< 13)', 'Fewer, MB', 'More, MB', 'Memory (< 11)'],
    [
      ...Object.entries(COMMANDS).map(([name, command]) =>
        compare(name, command, pointsCsv, 1e6 * scale),
      ),
      ...['inspect', 'join'].map((name) =>
        compare(`${name}, 384-D`, COMMANDS[name], embeddingsCsv, 1e4 * scale),
      ),
    ],
  );
}
