import assert from 'node:assert/strict';
import { bruteForce, minkowski, rowsOf } from '../../support/brute-force';
import { POINT_SETS } from '../../support/point-sets';
import { forSeeds, pick, seededRandom } from '../../support/random';
import { validTree } from '../../support/validate-tree';

const TRAVERSALS = ['depth-first', 'priority', 'scan'];

function randomCase(random, makePoints) {
  const dimension = pick(random, [1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 16, 21]);
  const points = makePoints(random, pick(random, [2, 9, 70, 300, 600]), dimension);
  const tree = validTree(points, dimension, {
    strategy: pick(random, ['as-needed', 'alternate', dimension < 4 ? 'splits-only' : undefined]),
    split: pick(random, ['midpoint', 'midpoint', 'fair']),
    bucketSize: pick(random, [1, 3, 8, undefined, 100, 700]),
  });
  const rows = rowsOf(points, dimension);
  const nextQuery = () => {
    const [a, b] = [pick(random, rows), pick(random, rows)];
    return pick(random, [a, a.map((x, i) => (x + b[i]) / 2), a.map((x, i) => 9 * x - b[i] + 1)]);
  };
  return { tree, rows, nextQuery };
}

describe('searches against brute force', () => {
  for (const [name, makePoints] of Object.entries(POINT_SETS)) {
    it(`agree on ${name}`, () => {
      forSeeds(20, (random) => {
        const { tree, rows, nextQuery } = randomCase(random, makePoints);
        for (let round = 0; round < 6; round++) {
          const query = nextQuery();
          const options = {
            k: pick(random, [1, 2, 10, 64, 65, 140, 1000]),
            p: pick(random, [2, 2, 2, 1, Infinity]),
            exclude: pick(random, [undefined, rows.indexOf(query)]),
            mask: pick(random, [undefined, Uint8Array.from(rows, () => +(random() < 0.3))]),
          };
          const expected = bruteForce(rows, query, options);
          for (const traversal of TRAVERSALS) {
            assert.deepEqual(tree.nearest(query, { ...options, traversal }), expected, traversal);
          }

          const radius = pick(random, [0, ...expected.distances]);
          const inside = bruteForce(rows, query, { p: options.p, k: Infinity, radius });
          assert.deepEqual(tree.within(query, radius, { p: options.p }), inside);
          assert.equal(tree.count(query, radius, { p: options.p }), inside.ids.length);
          assert.deepEqual(
            tree.nearest(query, { ...options, radius }),
            bruteForce(rows, query, { ...options, radius }),
          );
        }
      });
    });

    it(`keep the (1 + ε) promise at every rank, for any power, on ${name}`, () => {
      forSeeds(6, (random) => {
        const { tree, rows, nextQuery } = randomCase(random, makePoints);
        for (const eps of [0, 0.1, 1, 10]) {
          const query = nextQuery();
          const p = pick(random, [2, 1.5, 3, 400]);
          const options = { k: pick(random, [1, 7, 150]), p, eps };
          const truth = bruteForce(rows, query, options).distances;
          const traversal = pick(random, TRAVERSALS);
          const { ids, distances } = tree.nearest(query, { ...options, traversal });
          assert.equal(new Set(ids).size, truth.length);
          distances.forEach((distance, rank) => {
            const real = minkowski(rows[ids[rank]], query, p);
            assert.ok(Math.abs(distance - real) <= real * 1e-12, 'a distance is wrong');
            assert.ok(distance <= truth[rank] * (1 + eps) * (1 + 1e-12), `rank ${rank} is too far`);
          });
        }
      });
    });
  }

  it('answer batches and all rows as they answer single queries', () => {
    forSeeds(25, (random) => {
      const makePoints = pick(random, Object.values(POINT_SETS));
      const { tree, rows, nextQuery } = randomCase(random, makePoints);
      const k = pick(random, [1, 3, 10]);
      const queries = Array.from({ length: pick(random, [0, 1, 200]) }, nextQuery);
      const check = (table, singles) => {
        assert.deepEqual(
          [...table.ids],
          singles.flatMap(({ ids }) => ids),
        );
        assert.deepEqual(
          [...table.distances],
          singles.flatMap(({ distances }) => distances),
        );
      };
      for (const options of [{ k }, { k, exclude: 1, p: 1 }]) {
        const singles = queries.map((query) => tree.nearest(query, options));
        check(tree.nearestBatch(queries.flat(), options), singles);
      }
      const ownNeighbors = rows.map((row, id) => tree.nearest(row, { k, exclude: id }));
      check(tree.nearestToEach({ k }), ownNeighbors);
      const radius = ownNeighbors[0].distances.at(-1);
      assert.deepEqual(
        [...tree.countBatch(queries.flat(), radius)],
        queries.map((query) => tree.within(query, radius).ids.length),
      );
    });
  });

  it('agree in 1,536 dimensions', () => {
    const points = POINT_SETS.clustered(seededRandom(7), 150, 1536);
    const rows = rowsOf(points, 1536);
    for (const strategy of ['as-needed', 'alternate']) {
      const tree = validTree(points, 1536, { strategy, bucketSize: 8 });
      for (const traversal of TRAVERSALS) {
        assert.deepEqual(tree.nearest(rows[3], { traversal }), bruteForce(rows, rows[3]));
      }
    }
  });
});

describe('cells', () => {
  it('come in order of distance, the query’s own first, none nearer than it says', () => {
    forSeeds(30, (random) => {
      const makePoints = POINT_SETS[pick(random, ['uniform', 'clustered', 'a grid of ties'])];
      const { tree, rows, nextQuery } = randomCase(random, makePoints);
      const p = pick(random, [1, 2, 3, Infinity]);
      for (const query of [rows[0], nextQuery()]) {
        const cells = [...tree.cellsByDistance(query, { p })];
        assert.equal(cells.length, tree.stats().leaves);
        cells.forEach(({ distance, ids }, i) => {
          assert.ok(i === 0 || cells[i - 1].distance <= distance * (1 + 1e-12));
          for (const id of ids) assert.ok(distance <= minkowski(rows[id], query, p) * (1 + 1e-12));
        });
      }
      const [own] = tree.cellsByDistance(rows[0], { p });
      assert.deepEqual(own, { ...tree.locate(rows[0]), distance: 0 });
      assert.ok(own.ids.includes(0));
    });
  });

  it('are measured to the wall of a hole from inside it', () => {
    const tree = validTree([0, 0, 8, 8, 4.5, 4.5, 4.75, 4.75], 2, { bucketSize: 1 });
    const query = [4.625, 4.5625];
    const around = [...tree.cellsByDistance(query)].find(({ hole }) => hole);
    assert.deepEqual(around.hole, { lo: [4.5, 4.5], hi: [5, 5] });
    assert.equal(around.distance, 0.0625);
  });
});

describe('the cost of a search', () => {
  it('falls as ε grows', () => {
    const random = seededRandom(3);
    const tree = validTree(POINT_SETS.uniform(random, 5000, 6), 6, { bucketSize: 4 });
    const queries = rowsOf(POINT_SETS.uniform(random, 40, 6), 6);
    for (const traversal of ['priority', 'depth-first']) {
      const leaves = [0, 0.5, 3].map((eps) =>
        queries.reduce((sum, query) => {
          tree.nearest(query, { k: 1, eps, traversal });
          return sum + tree.lastVisit().leaves;
        }, 0),
      );
      assert.ok(leaves[1] < 0.7 * leaves[0] && leaves[2] < 0.7 * leaves[1], `${leaves}`);
    }
  });

  it('is small beside a million equal points', () => {
    const points = new Float64Array(2_000_004).fill(5);
    points.set([0, 0, 9, 9]);
    const tree = validTree(points, 2);
    assert.deepEqual(tree.nearest([5, 5.5], { k: 3, exclude: 3 }).ids, [2, 4, 5]);
    assert.ok(tree.lastVisit().points <= 3);
    assert.equal(tree.count([5, 5], 0), 1_000_000);
  });

  it('is told step by step, and the steps end where the search does', () => {
    const tree = validTree(POINT_SETS.uniform(seededRandom(5), 800, 2), 2, { bucketSize: 2 });
    const steps = [];
    const { ids, distances } = tree.nearest([0, 0], { eps: 1, onStep: (step) => steps.push(step) });
    assert.deepEqual(steps.at(-1).ids, ids);
    assert.equal(steps.at(-1).best, distances[9]);
    assert.ok(Math.abs(steps.at(-1).stopAt - distances[9] / 2) < 1e-9);
    steps.slice(1).forEach((step, i) => assert.ok(step.distance <= steps[i].stopAt));
  });
});
