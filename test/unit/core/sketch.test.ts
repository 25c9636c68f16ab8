import assert from 'node:assert/strict';
import { buildIndex, buildTree } from '../../../src/index';
import { bruteForce } from '../../support/brute-force';
import { forSeeds, gaussian, pick, seededRandom } from '../../support/random';

const DIMENSION = 259;
const SIZE = 8200;

/** Points on a flat of few dimensions. Whole-number steps along it give ties and equal points. */
function flat(random, intrinsic, step, offset = 0) {
  const turn = Array.from({ length: DIMENSION }, () =>
    Array.from({ length: intrinsic }, () => Math.round(3 * gaussian(random))),
  );
  return Array.from({ length: SIZE }, () => {
    const hidden = Array.from({ length: intrinsic }, step);
    return turn.map((row) => row.reduce((sum, x, i) => sum + x * hidden[i], offset));
  });
}

const SETS = {
  'a flat': (random) => flat(random, 20, () => gaussian(random)),
  'a grid of ties far from the origin': (random) =>
    flat(random, 3, () => Math.floor(12 * random()), 1e12),
  'small grids far apart, whose sketches round coarsely': (random) =>
    flat(random, 3, () => Math.floor(8 * random()) + pick(random, [0, 1e9])),
  'stacks of equal points': (random) => flat(random, 2, () => Math.floor(4 * random())),
};

describe('a sketch', () => {
  for (const [name, makeRows] of Object.entries(SETS)) {
    it(`changes no answer on ${name}`, () => {
      forSeeds(1, (random) => {
        const rows = makeRows(random);
        const tree = buildTree(rows.flat(), DIMENSION);
        assert.ok(tree.data.sketch);
        const queries = [0, 0, 0, 0.5, 0.5, 300].map((share) => {
          const other = pick(random, rows);
          return pick(random, rows).map((x, axis) => x + share * (other[axis] - x));
        });
        const batch = tree.nearestBatch(queries.flat(), { k: 4 });
        queries.forEach((query, i) => {
          const all = bruteForce(rows, query, { k: Infinity });
          for (const k of [1, 10, 100]) {
            const expected = { ids: all.ids.slice(0, k), distances: all.distances.slice(0, k) };
            assert.deepEqual(tree.nearest(query, { k }), expected);
            const radius = all.distances[k - 1];
            assert.equal(tree.count(query, radius), all.distances.lastIndexOf(radius) + 1);
          }
          assert.deepEqual([...batch.ids.subarray(4 * i, 4 * i + 4)], all.ids.slice(0, 4));
        });
        assert.deepEqual(tree.nearest(rows[0], { p: 1 }), bruteForce(rows, rows[0], { p: 1 }));
      });
    });
  }

  it('changes no cosine answer, and spares most leaves of a thin set', () => {
    const random = seededRandom(5);
    const rows = flat(random, 4, () => gaussian(random));
    const index = buildIndex(rows.flat(), DIMENSION, 'cosine');
    for (const row of rows.slice(0, 10)) {
      assert.deepEqual(index.nearest(row, { traversal: 'scan' }), index.nearest(row));
      assert.ok(index.tree.lastVisit().points < SIZE / 4);
    }
  });

  it('is not made of points without structure', () => {
    const random = seededRandom(6);
    const points = Float64Array.from({ length: SIZE * DIMENSION }, () => gaussian(random));
    assert.equal(buildTree(points, DIMENSION).data.sketch, undefined);
  });
});
