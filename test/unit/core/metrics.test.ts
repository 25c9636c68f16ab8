import assert from 'node:assert/strict';
import { buildIndex } from '../../../src/index';
import { bruteForce, cosineDistance, haversine, minkowski } from '../../support/brute-force';
import { forSeeds, gaussian, pick } from '../../support/random';

const place = (random) => [(Math.asin(2 * random() - 1) * 180) / Math.PI, random() * 540 - 180];
const vector = (random) => [1, 10, 1000, 0.01].map((scale) => gaussian(random) * scale);

function standardized(rows) {
  const deviations = rows[0].map((_, i) => {
    const mean = rows.reduce((sum, row) => sum + row[i], 0) / rows.length;
    return Math.sqrt(rows.reduce((sum, row) => sum + (row[i] - mean) ** 2, 0) / rows.length);
  });
  const scale = (row) => row.map((x, i) => x / deviations[i]);
  return (a, b) => minkowski(scale(a), scale(b));
}

const METRICS = {
  'great-circle': [place, () => haversine],
  cosine: [vector, () => cosineDistance],
  standardized: [vector, standardized],
  manhattan: [vector, () => (a, b) => minkowski(a, b, 1)],
  chebyshev: [vector, () => (a, b) => minkowski(a, b, Infinity)],
  'minkowski:3': [vector, () => (a, b) => minkowski(a, b, 3)],
};

describe('metrics', () => {
  for (const [metric, [makeRow, measureFor]] of Object.entries(METRICS)) {
    it(`${metric} agrees with brute force, and keeps ε and radii in its own unit`, () => {
      forSeeds(40, (random) => {
        const rows = Array.from({ length: pick(random, [3, 12, 300]) }, () => makeRow(random));
        const index = buildIndex(rows.flat(), rows[0].length, metric, { bucketSize: 1 });
        const query = makeRow(random);
        const truth = bruteForce(rows, query, { measure: measureFor(rows) });
        const found = index.nearest(query);
        assert.deepEqual(found.ids, truth.ids);
        assert.deepEqual([...index.nearestBatch(query).ids], truth.ids);
        found.distances.forEach((distance, rank) => {
          assert.ok(Math.abs(distance - truth.distances[rank]) < 1e-7);
          assert.deepEqual(index.within(query, distance).ids, truth.ids.slice(0, rank + 1));
        });
        for (const eps of [0.1, 1]) {
          const [loose] = index.nearest(query, { k: 1, eps }).distances;
          assert.ok(loose <= truth.distances[0] * (1 + eps) + 1e-7);
        }
      });
    });
  }

  it('sees one place behind its several spellings', () => {
    const places = buildIndex(
      [10, 180, 10, -180, 90, 0, 90, 77, 5, 301.1, 5, -58.9],
      2,
      'great-circle',
    );
    assert.deepEqual(places.within([10, 180], 0).ids, [0, 1]);
    assert.deepEqual(places.within([90, -5], 0).ids, [2, 3]);
    assert.deepEqual(places.within([5, -58.9], 0).ids, [4, 5]);
  });

  it('gives a tie between east and west to the earlier row', () => {
    for (let lon = -170; lon < 170; lon += 7) {
      const places = buildIndex([48, lon + 1, 48, lon - 1], 2, 'great-circle');
      assert.deepEqual(places.nearest([48, lon]).ids, [0, 1]);
    }
  });

  it('puts parallel vectors at 0 and orthogonal ones at 1, at any magnitude', () => {
    const vectors = buildIndex([0.1, 0.7, 3e-200, 21e-200, 1e200, 7e200, -7, 1], 2, 'cosine');
    assert.deepEqual(vectors.nearest([1, 7]), { ids: [0, 1, 2, 3], distances: [0, 0, 0, 1] });
  });

  it('ignores constant columns when standardizing', () => {
    const index = buildIndex([0.1, 0, 0.1, 2e200], 2, 'standardized');
    assert.deepEqual(index.nearest([99, 0]).distances, [0, 2]);
  });

  it('refuses what has no place in the space', () => {
    assert.throws(() => buildIndex([91, 0], 2, 'great-circle'), /latitude/);
    assert.throws(() => buildIndex([0, 0], 2, 'cosine'), /zero vector/);
    assert.throws(() => buildIndex([0, 0], 2, 'minkowski:0'), /1 or more/);
  });
});
