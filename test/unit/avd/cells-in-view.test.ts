import assert from 'node:assert/strict';
import { buildAvd } from '../../../src/core/avd/avd';
import { avdCellsInView } from '../../../src/core/avd/cells-in-view';
import { contains } from '../../../src/core/box';
import { POINT_SETS } from '../../support/point-sets';
import { forSeeds, pick, seededRandom } from '../../support/random';

describe('the cells of an AVD in view', () => {
  it('tile the viewport within the cap, and hold the answers given there', () => {
    forSeeds(12, (random) => {
      const points = pick(random, [POINT_SETS.uniform, POINT_SETS.clustered])(random, 200, 2);
      const avd = buildAvd(points, 2, { representatives: pick(random, [1, 4]) });
      const lo = [points[0] - random() / 2, points[1] - random() / 2];
      const cap = pick(random, [1, 30, Infinity]);
      const cells = avdCellsInView(avd.data, { lo, hi: lo.map((x) => x + 0.5) }, cap);
      assert.ok(cells.length <= cap);
      assert.ok(cap < Infinity || cells.every(({ merged }) => !merged));
      for (let round = 0; round < 50; round++) {
        const query = lo.map((x) => x + random() / 2);
        const holders = cells.filter((cell) => contains(cell, query));
        assert.equal(holders.length, +contains(avd.data.tree.root, query));
        for (const { merged, representatives } of holders) {
          assert.ok(merged || representatives.includes(avd.nearest(query).ids[0]));
        }
      }
    });
  }).timeout(20_000);

  it('are all of the cells for a view of everything, and none for a view of nothing', () => {
    const avd = buildAvd(POINT_SETS['tiny clusters far apart'](seededRandom(1), 100, 2), 2);
    const everything = { lo: [-Infinity, -Infinity], hi: [Infinity, Infinity] };
    assert.equal(avdCellsInView(avd.data, everything, Infinity).length, avd.stats().leaves);
    assert.deepEqual(avdCellsInView(avd.data, { lo: [1e20, 0], hi: [2e20, 1] }, 9), []);
  });

  it('are refused outside 2-D', () => {
    const { data } = buildAvd([1, 2, 3], 3);
    assert.throws(() => avdCellsInView(data, { lo: [0, 0], hi: [1, 1] }, 9), /2 dimensions/);
  });
});
