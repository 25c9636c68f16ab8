import assert from 'node:assert/strict';
import { buildTreeData } from '../../../src/core/build/build-tree-data';
import { PointBuffer } from '../../../src/core/build/point-buffer';
import { RescannedSurvivors, SortedSurvivors } from '../../../src/core/build/survivors';
import { buildTree, Cancelled } from '../../../src/index';
import { POINT_SETS } from '../../support/point-sets';
import { forSeeds, seededRandom } from '../../support/random';
import { validTree } from '../../support/validate-tree';

describe('building', () => {
  it('takes no points and one point', () => {
    const empty = validTree([], 3);
    assert.deepEqual(empty.nearest([1, 2, 3]), { ids: [], distances: [] });
    assert.equal(empty.nearestBatch([1, 2, 3]).ids.length, 0);
    assert.deepEqual(validTree([3, 4], 2).nearest([0, 0]), { ids: [0], distances: [5] });
  });

  it('covers points that rounding puts on the root’s wall', () => {
    assert.deepEqual(validTree([-1e-30, 1], 1, { bucketSize: 1 }).nearest([2]).ids, [1, 0]);
    assert.deepEqual(validTree([-5e-324, 4], 1, { bucketSize: 1 }).nearest([0]).ids, [0, 1]);
  });

  it('keeps the invariants on large sets', () => {
    for (const name of ['uniform', 'clustered', 'tiny clusters far apart']) {
      for (const dimension of [1, 2, 3, 7]) {
        validTree(POINT_SETS[name](seededRandom(dimension), 20_000, dimension), dimension);
      }
    }
  });

  it('stays shallow where splits alone do not', () => {
    const points = POINT_SETS['powers of two'](seededRandom(1), 1000, 2);
    const heightOf = (strategy) => validTree(points, 2, { strategy, bucketSize: 1 }).stats().height;
    assert.ok(heightOf('splits-only') > 1000);
    assert.ok(heightOf('as-needed') < 200);
    assert.ok(heightOf('alternate') < 72);
  });

  it('narrows sorted survivors as it narrows rescanned ones', () => {
    forSeeds(30, (random) => {
      const coordinates = POINT_SETS['a grid of ties'](random, 200, 3);
      const buffer = () =>
        new PointBuffer(
          { coordinates: coordinates.slice(), ids: new Int32Array(200) },
          3,
          undefined,
          false,
        );
      const both = [RescannedSurvivors, SortedSurvivors].map((Kind) => new Kind(buffer(), 5, 200));
      for (let step = 0; step < 12; step++) {
        const [axis, cut] = [step % 3, Math.floor(random() * 7) - 2];
        const [rescanned, sorted] = both.map((survivors) => [
          survivors.keepFuller(axis, cut),
          survivors.count,
          survivors.range((axis + 1) % 3),
          survivors.coincide(),
        ]);
        assert.deepEqual(sorted, rescanned);
      }
    });
  });

  it('stops when its monitor says so', () => {
    const cancel = () => assert.fail(new Cancelled());
    const points = POINT_SETS.uniform(seededRandom(1), 200_000, 2);
    assert.throws(() => buildTreeData(points, 2, {}, cancel), Cancelled);
  });
});

describe('misuse', () => {
  const tree = buildTree([0, 0, 1, 1], 2);
  const mistakes = {
    'point 1 has NaN': () => buildTree([0, 0, 1, NaN], 2),
    'Expected 2 values for each point': () => buildTree([0, 0, 1], 2),
    'flat array': () =>
      buildTree(
        [
          [0, 0],
          [1, 1],
        ],
        2,
      ),
    'dimension must': () => buildTree([], 0),
    'too large to index': () => buildTree([-1.7e308, 1.7e308], 1),
    'too large to represent': () => buildTree([-1e307, 0], 1).nearest([1.79e308]),
    'Unknown strategy': () => buildTree([], 1, { strategy: 'kd' }),
    'bucket size': () => buildTree([], 1, { bucketSize: 0 }),
    'query of 2 values': () => tree.nearest([1]),
    'query has Infinity': () => tree.nearest([1, Infinity]),
    'query has null': () => tree.nearest([1, null]),
    'query 1 has NaN': () => tree.nearestBatch([0, 0, NaN, 0]),
    'inside the onStep': () => tree.nearest([0, 0], { onStep: () => tree.nearest([1, 1]) }),
    'k must': () => tree.nearest([0, 0], { k: 1.5 }),
    'eps must': () => tree.nearest([0, 0], { eps: -1 }),
    'p must': () => tree.nearest([0, 0], { p: 0.5 }),
    'radius must': () => tree.within([0, 0]),
  };
  for (const [words, mistake] of Object.entries(mistakes)) {
    it(`is refused with "${words}"`, () => {
      assert.throws(mistake, { name: 'InputError', message: new RegExp(words) });
    });
  }
});
