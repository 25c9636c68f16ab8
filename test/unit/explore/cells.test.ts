import assert from 'node:assert/strict';
import { polygonContains } from 'd3-polygon';
import { branchTo } from '../../../src/analysis/explore/branch';
import { drawCells } from '../../../src/analysis/explore/cell-drawing';
import { leafCharts } from '../../../src/analysis/explore/leaf-charts';
import { shapeOf } from '../../../src/analysis/explore/outline';
import { positionOf, projectionFor } from '../../../src/analysis/explore/projection';
import { idsIn, walkCells } from '../../../src/core/cells';
import { unmonitored } from '../../../src/core/monitor';
import { buildPointIndex } from '../../../src/core/point-index';
import { rowsOf } from '../../support/brute-force';
import { gaussian, seededRandom } from '../../support/random';

function clustered(metric, middle, options = { strategy: 'alternate', bucketSize: 4 }) {
  const random = seededRandom(5);
  const values = Float64Array.from(
    { length: 600 },
    (_, i) => middle[i % 2] + gaussian(random) * (i < 300 ? 3 : 0.2),
  );
  const index = buildPointIndex(values, 2, metric, options);
  return { index, projection: projectionFor(index, 'natural', unmonitored) };
}

function encloses(outline = [], position) {
  return outline.some((line) => polygonContains(rowsOf(line, 2), position));
}

describe('drawing the tree', () => {
  for (const [metric, middle] of [
    ['euclidean', [10, 20]],
    ['standardized', [10, 20]],
    ['great-circle', [48, 11]],
  ]) {
    it(`outlines each ${metric} leaf around its own points and no others`, () => {
      const { index, projection } = clustered(metric, middle);
      const leaves = [...walkCells(index.tree)].filter(
        ({ kind, outer }) =>
          kind === 'leaf' && (metric !== 'great-circle' || outer.hi[0] - outer.lo[0] < 0.04),
      );
      assert.ok(leaves.some(({ hole }) => hole));
      for (const leaf of leaves) {
        const { outer, hole } = shapeOf(index, projection, leaf);
        const inside = [...index.tree.ids].filter((id) => {
          const position = positionOf(index, projection, id);
          return encloses(outer, position) && !encloses(hole, position);
        });
        assert.deepEqual(inside, [...idsIn(index.tree, leaf)]);
      }
    });
  }

  it('draws a line for each split and a box for each shrink above the depth', () => {
    const { index, projection } = clustered('euclidean', [10, 20]);
    const above = (kind) =>
      [...walkCells(index.tree)].filter((cell) => cell.kind === kind && cell.depth < 4);
    const { splits, shrinks } = drawCells(index, projection, 4, index.tree.root);
    assert.equal(splits.length, above('split').length + 1, 'the root has an outline too');
    assert.equal(shrinks.length, above('shrink').length);
  });

  it('leaves out cells too small to see, says so, and draws them on zooming in', () => {
    const { index, projection } = clustered('euclidean', [10, 20]);
    const [far, near] = [500, 0.2].map((reach) =>
      drawCells(index, projection, undefined, {
        lo: [10 - reach, 20 - reach],
        hi: [10 + reach, 20 + reach],
      }),
    );
    assert.deepEqual([far.partial, near.partial], [true, false]);
    assert.ok(near.splits.length > far.splits.length);
  });

  it('lists the way down to any node', () => {
    const { index } = clustered('euclidean', [10, 20]);
    for (const cell of walkCells(index.tree)) {
      const byNode = new Map(branchTo(index, cell.node).nodes.map((node) => [node.node, node]));
      const { kind, points } = byNode.get(cell.node);
      assert.deepEqual([kind, points], [cell.kind, idsIn(index.tree, cell).length]);
      let depth = 0;
      for (let at = byNode.get(cell.node); at.parent >= 0; at = byNode.get(at.parent)) depth++;
      assert.equal(depth, cell.depth);
    }
    assert.throws(() => branchTo(index, index.tree.stats.nodes), /no node/);
  });

  it('counts every leaf once in each chart', () => {
    const { index } = clustered('euclidean', [10, 20], { split: 'fair', bucketSize: 4 });
    const charts = leafCharts(index.tree, unmonitored);
    for (const bars of Object.values(charts)) {
      assert.equal(
        bars.reduce((sum, { value }) => sum + value, 0),
        index.tree.stats.leaves,
      );
    }
    assert.equal(
      charts.size.reduce((sum, { label, value }) => sum + label * value, 0),
      300,
    );
    assert.equal(charts.depth.at(-1).label, String(index.tree.stats.height));
  });
});
