import assert from 'node:assert/strict';
import { buildTree } from '../../src/index';

const holds = (box, point) => box.lo.every((lo, i) => lo <= point[i] && point[i] < box.hi[i]);
const encloses = (a, b) => a.lo.every((lo, i) => lo <= b.lo[i] && b.hi[i] <= a.hi[i]);
/** Fair cuts round, so lengths are trusted only to a few units in the last place. */
const rounding = (box, i) => Math.max(-box.lo[i], box.hi[i], 2 ** -1022) * 2 ** -50;

function checkAspect(box, split) {
  const sides = box.lo.flatMap((lo, i) => {
    const middle = lo + (box.hi[i] - lo) / 2;
    const slack = split === 'fair' ? rounding(box, i) : 0;
    return lo < middle && middle < box.hi[i] ? [{ length: box.hi[i] - lo, slack }] : [];
  });
  const longest = Math.max(...sides.map(({ length, slack }) => length - slack));
  const shortest = Math.min(...sides.map(({ length, slack }) => length + slack));
  assert.ok(longest <= (split === 'fair' ? 3 : 2) * shortest, 'a box is too thin');
}

function checkSticky({ outer, hole }, split) {
  assert.ok(encloses(outer, hole), 'a hole sticks out of its box');
  hole.lo.forEach((lo, i) => {
    const width = hole.hi[i] - lo - (split === 'fair' ? rounding(outer, i) : 0);
    for (const gap of [lo - outer.lo[i], outer.hi[i] - hole.hi[i]]) {
      assert.ok(gap === 0 || gap >= width, 'a hole is not sticky');
    }
  });
}

function checkChildren(parent, first, second) {
  if (parent.kind === 'shrink') {
    assert.ok(encloses(parent.outer, first.outer), 'a shrink leaves its box');
    assert.notDeepEqual(first.outer, parent.outer, 'a shrink does not shrink');
    assert.deepEqual([second.outer, second.hole], [parent.outer, first.outer]);
    assert.deepEqual(first.hole, parent.hole, 'the hole must pass to the inner child');
    return;
  }
  const axis = first.outer.hi.findIndex((hi, i) => hi !== parent.outer.hi[i]);
  const cut = first.outer.hi[axis];
  assert.ok(parent.outer.lo[axis] < cut && cut < parent.outer.hi[axis], 'a cut is on a wall');
  assert.deepEqual(first.outer, { lo: parent.outer.lo, hi: parent.outer.hi.with(axis, cut) });
  assert.deepEqual(second.outer, { lo: parent.outer.lo.with(axis, cut), hi: parent.outer.hi });
  assert.deepEqual([first.hole, second.hole].filter(Boolean), parent.hole ? [parent.hole] : []);
}

/** Checks the BBD invariants and the statistics, through the public interface alone. */
export function validateTree(tree, points, dimension) {
  const stats = tree.stats();
  const size = points.length / dimension;
  const seen = new Uint8Array(size);
  const tally = { splits: 0, shrinks: 0, leaves: 0, emptyLeaves: 0, height: 0 };
  const open = [];

  for (const node of tree.nodes()) {
    const parent = open.at(-1);
    assert.equal(node.depth, parent ? parent.node.depth + 1 : 0);
    if (parent?.first) checkChildren(open.pop().node, parent.first, node);
    else if (parent) parent.first = node;
    checkAspect(node.outer, stats.split);
    if (node.hole) checkSticky(node, stats.split);
    tally.height = Math.max(tally.height, node.depth);
    if (node.kind !== 'leaf') {
      tally[`${node.kind}s`]++;
      open.push({ node });
      continue;
    }
    tally.leaves++;
    if (node.ids.length === 0) tally.emptyLeaves++;
    const pointOf = (id) => points.subarray(id * dimension, (id + 1) * dimension);
    const first = pointOf(node.ids[0]);
    node.ids.forEach((id, i) => {
      const point = pointOf(id);
      assert.ok(seen[id]++ === 0, 'a point is in two leaves');
      assert.ok(holds(node.outer, point), 'a point is outside its cell');
      assert.ok(!node.hole || !holds(node.hole, point), 'a point is in a hole');
      if (node.ids.length <= stats.bucketSize) return;
      assert.ok(
        point.every((x, axis) => x === first[axis]),
        'a leaf is too full',
      );
      assert.ok(i === 0 || node.ids[i - 1] < id, 'equal points are out of order');
    });
  }

  assert.equal(open.length, 0, 'a node lacks a child');
  assert.ok(!seen.includes(0), 'a point is in no leaf');
  assert.deepEqual({ ...stats, ...tally }, stats);
  const levels = { alternate: 4, 'as-needed': 4 * dimension + 3 }[stats.strategy];
  if (!levels) return assert.equal(stats.shrinks, 0);
  const bound = levels * Math.ceil(Math.log(Math.max(1, size)) / Math.log(1.5));
  assert.ok(stats.height <= bound, `height ${stats.height} is past its bound of ${bound}`);
}

/** How tests build a tree. */
export function validTree(values, dimension, options?) {
  const points = Float64Array.from(values);
  const tree = buildTree(points, dimension, options);
  assert.deepEqual(points, Float64Array.from(values), 'the input was changed');
  validateTree(tree, points, dimension);
  return tree;
}
