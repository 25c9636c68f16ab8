// JavaScript contenders, run as: contender.mjs NAME POINTS QUERIES DIMENSION TASK…
import { readFileSync } from 'node:fs';
import Flatbush from 'flatbush';
import createKdTree from 'static-kdtree';
import { buildIndex, buildTree } from '../../../dist/index.js';

const [name, pointsPath, queriesPath, dimensionText, ...tasks] = process.argv.slice(2);
const dimension = Number(dimensionText);
const [points, queries] = [pointsPath, queriesPath].map((path) => {
  const bytes = readFileSync(path);
  return new Float64Array(bytes.buffer, bytes.byteOffset, bytes.length / 8);
});

const rowsOf = (flat) =>
  Array.from({ length: flat.length / dimension }, (_, i) =>
    Array.from(flat.subarray(i * dimension, (i + 1) * dimension)),
  );
const distance = (id, query) =>
  Math.sqrt(query.reduce((sum, x, axis) => sum + (x - points[id * dimension + axis]) ** 2, 0));

function sumOver(rows, share, valueOf) {
  let sum = 0;
  for (let i = 0; i < share * rows.length; i++) sum += valueOf(rows[i]);
  return sum;
}

function sumOfLast({ distances, width }) {
  let sum = 0;
  for (let at = width - 1; at < distances.length; at += width) sum += distances[at];
  return sum;
}

/** Code that is fast only while V8 has seen one shape is not fast, so it is shown several first. */
function showOtherShapes() {
  for (const width of [2, 3, 5, 20]) {
    const values = Float64Array.from({ length: 3000 * width }, (_, i) => Math.sin(i * i) * 80);
    const tree = buildTree(values, width);
    for (const p of [2, 1, 3]) tree.nearestBatch(values.subarray(0, 60 * width), { k: 3, p });
    tree.countBatch(values, 9);
    buildIndex(values, width, width === 2 ? 'great-circle' : 'cosine').nearestBatch(
      values.subarray(0, 600 * width),
    );
  }
}

function nearby() {
  showOtherShapes();
  const tree = buildTree(points, dimension);
  const rows = rowsOf(queries);
  const part = (share) => queries.subarray(0, Math.ceil(share * rows.length) * dimension);
  const single = (traversal) => (k, share) =>
    sumOver(rows, share, (row) => tree.nearest(row, { k, traversal }).distances[k - 1]);
  let places;
  return {
    build: () => buildTree(points, dimension) && 0,
    batch: (k, share) => sumOfLast(tree.nearestBatch(part(share), { k })),
    all: (k) => sumOfLast(tree.nearestToEach({ k })),
    single: single(undefined),
    scan: single('scan'),
    within: (radius, share) => sumOver(rows, share, (row) => tree.within(row, radius).ids.length),
    count: (radius, share) => tree.countBatch(part(share), radius).reduce((a, b) => a + b),
    places: (k, share) =>
      sumOfLast(
        (places ??= buildIndex(points, 2, 'great-circle')).nearestBatch(part(share), { k }),
      ),
  };
}

const CONTENDERS = {
  nearby,

  flatbush() {
    const index = new Flatbush(points.length / 2);
    for (let at = 0; at < points.length; at += 2) index.add(points[at], points[at + 1]);
    index.finish();
    const rows = rowsOf(queries);
    return {
      single: (k, share) =>
        sumOver(rows, share, (row) => distance(index.neighbors(row[0], row[1], k)[k - 1], row)),
    };
  },

  'static-kdtree'() {
    const tree = createKdTree(rowsOf(points));
    const rows = rowsOf(queries);
    const kth = (row, k) => (k === 1 ? tree.nn(row) : tree.knn(row, k)[k - 1]);
    return { single: (k, share) => sumOver(rows, share, (row) => distance(kth(row, k), row)) };
  },
};

const contender = CONTENDERS[name]();
for (const task of tasks) {
  const [method, argument] = task.split(':');
  // A warm-up of a few queries would end before V8 had compiled them.
  let sum;
  const warmAt = performance.now() + 300;
  do sum = contender[method](Number(argument), 0.1);
  while (performance.now() < warmAt);
  let best = Infinity;
  for (let run = 0; run < 3; run++) {
    const start = performance.now();
    sum = contender[method](Number(argument), 1);
    best = Math.min(best, (performance.now() - start) / 1000);
  }
  console.log(task, best, sum);
}
