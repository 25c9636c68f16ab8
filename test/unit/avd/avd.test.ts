import assert from 'node:assert/strict';
import { Avd, buildAvd } from '../../../src/core/avd/avd';
import { buildIndexAvd } from '../../../src/core/avd/build-avd-data';
import { Cancelled } from '../../../src/core/errors';
import { buildPointIndex } from '../../../src/core/point-index';
import { embed } from '../../../src/core/space';
import { buildTree } from '../../../src/core/tree';
import {
  bruteForce,
  cosineDistance,
  haversine,
  minkowski,
  rowsOf,
} from '../../support/brute-force';
import { POINT_SETS } from '../../support/point-sets';
import { forSeeds, gaussian, pick, seededRandom } from '../../support/random';

const uniform = (size, dimension) => POINT_SETS.uniform(seededRandom(1), size, dimension);

/** Holds an answer to brute force, and returns how many times as far as the nearest it is. */
function checkAnswer(found, rows, query, eps, options = {}) {
  const { measure = minkowski, noise = 0 } = options;
  const [least] = bruteForce(rows, query, { ...options, k: 1 }).distances;
  assert.equal(found.ids.length, least === undefined ? 0 : 1);
  if (least === undefined) return 1;
  const distance = measure(rows[found.ids[0]], query);
  assert.ok(Math.abs(found.distances[0] - distance) <= 1e-12 * distance + noise, 'wrong distance');
  assert.ok(distance <= (1 + eps) * least + noise, `${distance} for ${least} at ${query}`);
  return least > 0 ? distance / least : 1;
}

/** At a point, between two, far outside, or beside one at any scale. */
function queryNear(random, rows) {
  const [a, b] = [pick(random, rows), pick(random, rows)];
  const share = pick(random, [0, 0.5, random(), random(), -9, 2 ** (-60 * random())]);
  const jitter = pick(random, [0, 1]) * share * minkowski(a, b);
  return a.map((x, axis) => x + share * (b[axis] - x) + jitter * gaussian(random));
}

describe('an AVD against brute force', () => {
  for (const [name, makePoints] of Object.entries(POINT_SETS)) {
    it(`keeps its promise on ${name}`, () => {
      forSeeds(8, (random) => {
        const dimension = pick(random, [1, 2, 2, 2, 3, 4]);
        const points = makePoints(random, pick(random, [2, 9, 70, 300]), dimension);
        const eps = pick(random, dimension > 2 ? [0.5, 3] : [0.02, 0.1, 1, 1e300]);
        const representatives = pick(random, dimension > 2 ? [undefined] : [1, 2, undefined]);
        const avd = buildAvd(points, dimension, { eps, representatives });
        const rows = rowsOf(points, dimension);
        const queries = Array.from({ length: 70 }, () => queryNear(random, rows));
        const table = avd.nearestBatch(queries.flat());
        const { height, heightBound } = avd.stats();
        assert.ok(height <= heightBound);
        queries.forEach((query, i) => {
          const found = avd.nearest(query);
          const { askedTree, nodes, points: measured } = avd.lastVisit();
          checkAnswer(found, rows, query, eps);
          assert.deepEqual(found, { ids: [table.ids[i]], distances: [table.distances[i]] });
          assert.ok(askedTree || (nodes <= height + 1 && measured <= avd.stats().representatives));
        });
      });
    }).timeout(60_000);
  }

  it('answers by itself among the points, and uses most of the error it is allowed', () => {
    const points = uniform(40, 2);
    const rows = rowsOf(points, 2);
    const avd = buildAvd(points, 2, { eps: 0.5, representatives: 1 });
    const ratios = rowsOf(POINT_SETS.uniform(seededRandom(2), 5000, 2), 2).map((query) => {
      const ratio = checkAnswer(avd.nearest(query), rows, query, 0.5);
      assert.equal(avd.lastVisit().askedTree, false);
      return ratio;
    });
    assert.ok(Math.max(...ratios) > 1.3);
  });

  it('honors exclude, mask and radius', () => {
    forSeeds(10, (random) => {
      const points = POINT_SETS['a grid of ties'](random, 50, 2);
      const rows = rowsOf(points, 2);
      const avd = buildAvd(points, 2, { eps: 0.3 });
      const excludeEach = Int32Array.from(rows.keys());
      const others = avd.nearestBatch(points, { excludeEach });
      rows.forEach((row, exclude) => {
        const mask = Uint8Array.from(rows, () => +(random() < 0.5));
        const options = pick(random, [{ exclude }, { mask }, { radius: random(), exclude }]);
        const found = avd.nearest(row, options);
        checkAnswer(found, rows, row, 0.3, options);
        assert.ok(found.ids.every((id) => id !== options.exclude && options.mask?.[id] !== 0));
        assert.notEqual(others.ids[exclude], exclude);
      });
    });
  });

  it('answers as the tree does with no points, one point and duplicates', () => {
    for (const points of [[], [1, 2], [5, 5, 1, 2, 1, 2, 1, 2]]) {
      const [avd, tree] = [buildAvd(points, 2), buildTree(points, 2)];
      for (const options of [{ k: 1 }, { k: 1, exclude: 0 }, { k: 1, exclude: 1 }]) {
        assert.deepEqual(avd.nearest([1, 2.5], options), tree.nearest([1, 2.5], options));
        assert.deepEqual(avd.nearestBatch([1, 2], options), tree.nearestBatch([1, 2], options));
      }
    }
  });
});

describe('an AVD over an index', () => {
  const place = (random, spread) => [
    (Math.asin(2 * random() - 1) * spread * 180) / Math.PI,
    180 + (360 * random() - 180) * spread,
  ];
  const direction = (random, spread) => [1, 0, 0].map((x) => x + gaussian(random) * spread * 9);
  for (const [metric, makeRow, measure, noise] of [
    ['great-circle', place, haversine, 1e-5],
    ['cosine', direction, cosineDistance, 1e-12],
  ]) {
    it(`keeps its promise in ${metric} distance, to the far side of the sphere`, () => {
      forSeeds(8, (random) => {
        const spread = pick(random, [1, 0.1, 0.01]);
        const rows = Array.from({ length: pick(random, [3, 40]) }, () => makeRow(random, spread));
        const index = buildPointIndex(Float64Array.from(rows.flat()), rows[0].length, metric);
        const eps = pick(random, [0.2, 1]);
        const avd = new Avd(buildIndexAvd(index, { eps, representatives: pick(random, [2, 16]) }));
        for (let round = 0; round < 300; round++) {
          const query = makeRow(random, pick(random, [1, spread]));
          checkAnswer(avd.nearest(embed(index.space, query)), rows, query, eps, { measure, noise });
          if (spread === 1 && rows.length > 3) assert.equal(avd.lastVisit().askedTree, false);
        }
      });
    }).timeout(60_000);
  }

  it('keeps its promise in kilometers far from every place, where chords hardly differ', () => {
    const rows = rowsOf([0, 130, 0, -160], 2);
    const index = buildPointIndex(Float64Array.from(rows.flat()), 2, 'great-circle');
    const avd = new Avd(buildIndexAvd(index, { eps: 0.1, representatives: 1 }));
    for (let longitude = -30; longitude <= 30; longitude++) {
      const found = avd.nearest(embed(index.space, [1, longitude]));
      checkAnswer(found, rows, [1, longitude], 0.1, { measure: haversine, noise: 1e-5 });
      assert.equal(avd.lastVisit().askedTree, false);
    }
  });

  it('gives ids that count skipped rows, from data that is shared', () => {
    const index = buildPointIndex(Float64Array.of(0, 0, NaN, NaN, 4, 4), 2, 'euclidean');
    const data = structuredClone(buildIndexAvd(index));
    assert.ok(data.nodes.buffer instanceof SharedArrayBuffer);
    assert.deepEqual(new Avd(data).nearest([4, 3]), { ids: [2], distances: [1] });
  });

  it('refuses a metric that is not Euclidean underneath', () => {
    const index = buildPointIndex(uniform(9, 2), 2, 'manhattan');
    assert.throws(() => buildIndexAvd(index), /cannot measure manhattan/);
  });
});

describe('the shape of an AVD', () => {
  it('locates points in few steps however deep the quadtree is', () => {
    const rows = Array.from({ length: 380 }, (_, i) => [2 ** -i, 2 ** -i / 3]);
    const avd = buildAvd(rows.flat(), 2);
    const { depth, height, leaves, unfinishedLeaves } = avd.stats();
    assert.ok(depth > 370 && unfinishedLeaves === 0);
    assert.ok(height <= 2 * Math.log2(leaves), `${height} steps for ${leaves} cells`);
    for (const [x, y] of rows) {
      checkAnswer(avd.nearest([x * 1.3, y]), rows, [x * 1.3, y], 0.1);
      assert.equal(avd.lastVisit().askedTree, false);
    }
  });

  it('has fewer cells with more representatives or a larger ε', () => {
    const cells = (eps, representatives) =>
      buildAvd(uniform(300, 2), 2, { eps, representatives }).stats().leaves;
    assert.ok(cells(0.1, 1) > cells(0.1, 4) && cells(0.1, 4) > cells(0.1, 16));
    assert.ok(cells(0.1, 1) > 2 * cells(0.5, 1));
  });

  it('stores equal points once', () => {
    assert.equal(buildAvd(POINT_SETS.equal(undefined, 50_000, 2), 2).stats().leaves, 1);
  });
});

describe('the limits of an AVD', () => {
  it('refuses settings that it cannot serve', () => {
    const points = uniform(10, 2);
    assert.throws(() => buildAvd(points, 5), /up to 4 dimensions, not 5/);
    assert.throws(() => buildAvd(points, 2, { eps: 0 }), /eps above 0/);
    assert.throws(() => buildAvd(points, 2, { representatives: 0.5 }), /whole number/);
    assert.throws(() => buildAvd(points, 2, { maxMegabytes: 513 }), /at most 512/);
    const avd = buildAvd(points, 2);
    assert.throws(() => avd.nearest([0, 0], { k: 2 }), /one neighbor/);
    assert.throws(() => avd.nearest([0, 0], { eps: 0 }), /built for ε = 0.1/);
    assert.throws(() => avd.nearest([0, 0], { eps: NaN }), /eps must be/);
    assert.throws(() => avd.nearestBatch([0, 0], { p: 1 }), /Euclidean/);
    assert.throws(() => avd.nearest([0]), /2 values/);
    assert.throws(() => avd.nearest([0, NaN]), /finite/);
  });

  it('builds within its budget and refuses past it', () => {
    const build = (maxMegabytes) => buildAvd(uniform(20_000, 2), 2, { maxMegabytes });
    const megabytes = build(undefined).stats().diagramBytes / 2 ** 20;
    assert.equal(build(1.2 * megabytes).stats().diagramBytes, megabytes * 2 ** 20);
    assert.throws(() => build(0.9 * megabytes), /outgrow its budget/);
    const endless = { eps: 1e-20, representatives: 1, maxMegabytes: 1 };
    assert.throws(() => buildAvd(uniform(3, 2), 2, endless), /budget of 1 MB/);
  });

  it('stops when its monitor cancels', () => {
    const monitor = (phase) => {
      if (phase.includes('Voronoi')) throw new Cancelled();
    };
    assert.throws(() => buildAvd(uniform(20_000, 2), 2, {}, monitor), Cancelled);
  });
});
