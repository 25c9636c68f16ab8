import assert from 'node:assert/strict';
import { buildTree, openTable } from '../../../dist/index.js';
import { seededRandom } from '../../support/random';
import { pointsCsv } from '../rig/csv-files';
import { section, times } from '../rig/report';

const QUERIES = 100;

function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, milliseconds: performance.now() - start };
}

export function* filter({ scale }) {
  const size = 1e6 * scale;
  const random = seededRandom(1);
  const queries = Array.from({ length: QUERIES }, () => [1, 2, 3].map(() => 1000 * random()));
  const each = (ask) => {
    queries.forEach(ask);
    const { result, milliseconds } = timed(() => queries.map(ask));
    return { result, milliseconds: milliseconds / QUERIES };
  };

  const table = openTable(pointsCsv(size));
  const { result: rare, milliseconds: setUp } = timed(() => table.where('kind=rare'));
  const lookups = each((values) => rare.lookup({ target: { values } }).neighbors);
  assert.ok(lookups.result.flat().every(({ row }) => row % 10_000 === 0));

  const tree = buildTree(
    Float64Array.from({ length: 3 * size }, () => 1000 * random()),
    3,
  );
  const mask = Uint8Array.from({ length: size }, (_, id) => +(id % 10_000 === 0));
  const [masked, scanned] = [undefined, 'scan'].map((traversal) =>
    each((query) => tree.nearest(query, { mask, traversal })),
  );
  assert.deepEqual(masked.result, scanned.result);
  yield section(
    'A filter that 1 row in 10,000 passes',
    `1M rows, k = 10. Setting the filter reads the file once, in ${Math.round(setUp)} ms.`,
    ['Search', 'Milliseconds a query', 'Over a scan (1×)'],
    Object.entries({
      'A lookup under the filter, with its cells': lookups,
      'The tree with a mask': masked,
      'A scan with a mask': scanned,
    }).map(([name, { milliseconds }]) => [
      name,
      milliseconds,
      times(scanned.milliseconds / milliseconds, 1),
    ]),
  );
}
