import assert from 'node:assert/strict';
import { checkAccuracy } from '../../../src/analysis/explore/accuracy';
import { contributions } from '../../../src/analysis/explore/contributions';
import { traceSearch } from '../../../src/analysis/explore/trace';
import { unmonitored } from '../../../src/core/monitor';
import { buildPointIndex, openIndex } from '../../../src/core/point-index';
import { embed, fitSpace } from '../../../src/core/space';
import { forSeeds, pick, seededRandom } from '../../support/random';

function uniform(random, metric = 'euclidean') {
  const values = Float64Array.from({ length: 4000 }, () => 80 * random());
  const index = buildPointIndex(values, 2, metric, { bucketSize: 2 });
  return { index, point: embed(index.space, [80 * random(), 80 * random()]) };
}

function claimOf(index, point, options) {
  const { ids, distances } = openIndex(index).nearest(point, options);
  return { rows: ids.map((id) => id + 1), distances, total: ids.length };
}

describe('tracing a search', () => {
  it('records cells outward while δ shrinks to the answer', () => {
    forSeeds(20, (random) => {
      const { index, point } = uniform(random, pick(random, ['euclidean', 'great-circle']));
      const { steps, visited, bound } = traceSearch(index, point, { k: 5 }, undefined, unmonitored);
      assert.deepEqual([steps[0].distance, steps[0].best, steps[0].stopAt], [0, null, null]);
      steps.slice(1).forEach((step, i) => {
        assert.ok(step.distance >= steps[i].distance);
        assert.ok(step.distance <= (steps[i].stopAt ?? Infinity));
        assert.ok((step.best ?? Infinity) <= (steps[i].best ?? Infinity));
      });
      assert.equal(steps.at(-1).best, claimOf(index, point, { k: 5 }).distances[4]);
      assert.equal(steps.filter(({ points }) => points > 0).length, visited.leaves);
      assert.equal(bound, null);
    });
  });

  it('stops at δ / (1 + ε), sooner than an exact search', () => {
    const { index, point } = uniform(seededRandom(1));
    const [exact, rough] = [0, 1].map((eps) =>
      traceSearch(index, point, { k: 20, eps }, undefined, unmonitored),
    );
    const { best, stopAt } = rough.steps.at(-1);
    assert.ok(Math.abs(stopAt - best / 2) < 1e-9);
    assert.ok(rough.stepCount < exact.stepCount);
    assert.equal(rough.bound, 13 ** 2);
  });

  it('refuses an answer too long to record', () => {
    const { index, point } = uniform(seededRandom(1));
    assert.throws(
      () => traceSearch(index, point, { k: Infinity, radius: 999 }, undefined, unmonitored),
      /up to 1000/,
    );
  });
});

describe('verifying an answer', () => {
  it('upholds the tree’s answers, having measured every point', () => {
    forSeeds(60, (random) => {
      const { index, point } = uniform(
        random,
        pick(random, ['manhattan', 'great-circle', 'cosine']),
      );
      const radius = claimOf(index, point, { k: 30 }).distances[29];
      const options = {
        eps: pick(random, [0, 0.5, 3]),
        ...pick(random, [{ k: 8 }, { k: Infinity, radius }, { k: 8, radius }]),
      };
      const verdict = checkAccuracy(
        index,
        point,
        { ...options, traversal: 'scan' },
        claimOf(index, point, options),
      );
      assert.ok(verdict.holds && verdict.largestError <= options.eps, JSON.stringify(verdict));
      assert.equal(verdict.measured, 2000);
    });
  });

  it('catches a wrong row, a missing row and an error past ε', () => {
    const { index, point } = uniform(seededRandom(2));
    const { rows, distances } = claimOf(index, point, { k: 3 });
    const check = (eps, claim) =>
      checkAccuracy(index, point, { k: 2, eps, traversal: 'scan' }, claim);
    assert.equal(
      check(0, { rows: [rows[0], rows[2]], distances: distances.slice(0, 2), total: 2 }).holds,
      false,
    );
    assert.equal(check(1, { rows: [rows[0]], distances: [distances[0]], total: 1 }).holds, false);

    const skipsOne = {
      rows: [rows[0], rows[2]],
      distances: [distances[0], distances[2]],
      total: 2,
    };
    const error = distances[2] / distances[1] - 1;
    assert.equal(check(error / 2, skipsOne).holds, false);
    assert.deepEqual(check(error * 2, skipsOne), {
      exact: 1,
      missed: 0,
      largestError: error,
      holds: true,
      measured: 2000,
    });
  });
});

describe('what makes up a distance', () => {
  function shares(metric, a, b) {
    const space = fitSpace(Float64Array.from([...a, ...b]), a.length, metric);
    return contributions(space, embed(space, a), embed(space, b)).map(({ column, share }) => [
      column,
      Math.round(100 * share),
    ]);
  }

  it('follows the metric’s power', () => {
    assert.deepEqual(shares('euclidean', [0, 0, 1], [3, 4, 1]), [
      [1, 64],
      [0, 36],
    ]);
    assert.deepEqual(shares('manhattan', [0, 0], [3, 1]), [
      [0, 75],
      [1, 25],
    ]);
    assert.deepEqual(shares('chebyshev', [0, 0], [3, 4]), [[1, 100]]);
    assert.deepEqual(shares('euclidean', [0, 0], [3e-200, 4e-200]), [
      [1, 64],
      [0, 36],
    ]);
  });

  it('weighs standardized columns alike', () => {
    assert.deepEqual(shares('standardized', [0, 0], [1, 1024]), [
      [0, 50],
      [1, 50],
    ]);
  });

  it('counts a degree of longitude by its length, across the antimeridian too', () => {
    assert.deepEqual(shares('great-circle', [59.5, 179.5], [60.5, -179.5]), [
      [0, 80],
      [1, 20],
    ]);
  });
});
