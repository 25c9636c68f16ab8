import assert from 'node:assert/strict';
import {
  buildTreeData,
  finishTree,
  growBranch,
  growTrunk,
} from '../../../src/core/build/build-tree-data';
import { unmonitored } from '../../../src/core/monitor';
import { Tree } from '../../../src/core/tree';
import { POINT_SETS } from '../../support/point-sets';
import { forSeeds, pick } from '../../support/random';

const VALUES = 100_000;

/** Everything goes through the copying that a thread's messages do. */
function builtInBranches(points, dimension, options, threads) {
  const trunk = structuredClone(
    growTrunk(points, dimension, options, undefined, undefined, threads),
  );
  assert.ok(trunk.buds.length > 1);
  const branches = trunk.buds
    .toReversed()
    .map((bud) => structuredClone(growBranch(trunk.stock, bud, unmonitored)));
  return finishTree(trunk, branches.toReversed());
}

function checkSame(points, dimension, options, threads) {
  const whole = buildTreeData(points, dimension, options);
  const grafted = builtInBranches(points, dimension, options, threads);
  assert.deepEqual(grafted.bounds, whole.bounds);
  assert.deepEqual(grafted.sketchBounds, whole.sketchBounds);
  const { meanAspectRatio, buildMilliseconds } = grafted.stats;
  assert.deepEqual(grafted.stats, { ...whole.stats, meanAspectRatio, buildMilliseconds });
  assert.ok(Math.abs(meanAspectRatio - whole.stats.meanAspectRatio) < 1e-9);

  const [one, other] = [whole, grafted].map((data) => new Tree(data));
  const nodesOf = (tree) =>
    Array.from(tree.nodes(), (node) => ({ ...node, ids: node.ids?.sort() }));
  assert.deepEqual(nodesOf(other), nodesOf(one));
  const queries = points.subarray(0, 20 * dimension);
  assert.deepEqual(other.nearestBatch(queries), one.nearestBatch(queries, { traversal: 'scan' }));
  return grafted;
}

describe('a tree grown in branches', () => {
  for (const name of ['uniform', 'clustered', 'tiny clusters far apart', 'a grid of ties']) {
    it(`is the tree that one thread builds, on ${name}`, () => {
      forSeeds(6, (random, seed) => {
        const dimension = [3, 6, 12][seed % 3];
        const points = POINT_SETS[name](random, Math.ceil(VALUES / dimension), dimension);
        const options = {
          strategy: pick(random, ['as-needed', 'alternate']),
          split: pick(random, ['midpoint', 'fair']),
          bucketSize: pick(random, [10, 200]),
        };
        checkSame(points, dimension, options, pick(random, [2, 8]));
      });
    });
  }

  it('has the same sketch', () => {
    forSeeds(1, (random) => {
      assert.ok(checkSame(POINT_SETS.clustered(random, 33_000, 64), 64, {}, 4).sketch);
    });
  });
});
