import assert from 'node:assert/strict';
import { findRows, lookup } from '../../../src/analysis/lookup';
import { bruteForce, cosineDistance, haversine, minkowski } from '../../support/brute-force';
import { forSeeds, pick } from '../../support/random';
import { datasetOf, repeatLines } from '../../support/tables';

const MEASURES = {
  'great-circle': haversine,
  euclidean: minkowski,
  'minkowski:3': (a, b) => minkowski(a, b, 3),
  cosine: cosineDistance,
};

describe('lookups', function () {
  this.timeout(0);

  it('agree with brute force around skipped rows', () => {
    forSeeds(40, (random) => {
      const metric = pick(random, Object.keys(MEASURES));
      const points = Array.from({ length: 150 }, () => [random() * 180 - 90, random() * 360 - 180]);
      const mask = points.map((_, id) => id === 0 || random() > 0.2);
      const rows = repeatLines(150, (id) => `p${id},${mask[id] ? points[id] : 'NA,'}`);
      const dataset = datasetOf(`name,lat,lon\n${rows}`, { metric });
      const k = 1 + Math.floor(random() * 20);
      const expected = bruteForce(points, points[0], {
        k,
        mask,
        exclude: 0,
        measure: MEASURES[metric],
      });
      const { neighbors } = lookup(dataset, { target: { row: 1 }, k });
      assert.deepEqual(
        neighbors.map(({ row, line, label, values }) => [row, line, label, values]),
        expected.ids.map((id) => [id + 1, id + 2, `p${id}`, points[id]]),
      );
      neighbors.forEach(({ distance }, i) =>
        assert.ok(Math.abs(distance - expected.distances[i]) < 1e-6),
      );
    });
  });

  it('list all within a radius, and count those past the limit', () => {
    const dataset = datasetOf(`x,y\n${repeatLines(40, (i) => `${i},0`)}`);
    const target = { values: [0, 0] };
    assert.equal(lookup(dataset, { target, radius: 24 }).neighbors.length, 25);
    assert.equal(lookup(dataset, { target, radius: 24, k: 3 }).total, 3);
    const { neighbors, total } = lookup(dataset, { target, radius: 24, limit: 2 });
    assert.deepEqual([neighbors.length, total], [2, 25]);
  });

  it('take coordinates as they are typed or pasted', () => {
    const typed = (dataset, at) => lookup(dataset, { target: { at } }).query.values;
    const places = datasetOf('lon,lat\n1,2\n3,4\n');
    // prettier-ignore
    const forms = ['48.5,-9.25', '48.5 -9.25', '48,5; -9,25', '48,5, -9,25', '48,5 -9,25', '(48.5, -9.25)',
      "48°30'N 9°15'W", "N 48° 30' W 9° 15'", 'POINT (-9.25 48.5)'];
    for (const at of forms) assert.deepEqual(typed(places, at), [48.5, -9.25], at);
    assert.deepEqual(typed(datasetOf('x;y\n1,5;2,5\n3;4\n'), '1,234;2'), [1.234, 2]);
    assert.deepEqual(typed(datasetOf('x,y\n1.5,2\n3,4\n'), '100,200'), [100, 200]);
    assert.deepEqual(typed(datasetOf('x;y\n1,5;2,5\n3;4\n'), '1,5,-2,25'), [1.5, -2.25]);
    assert.throws(() => typed(places, '120,30'), /latitude first/);
    for (const at of ['1', '1,2,3', '1,', 'a,b', '48.5'])
      assert.throws(() => typed(places, at), /Cannot read/, at);
  });

  it('say why a row cannot be searched from', () => {
    const dataset = datasetOf('x,y\n0,0\n12abc,1\n2,2\n');
    assert.throws(() => lookup(dataset, { target: { row: 2 } }), /line 3.*x is "12abc"/);
    assert.throws(() => lookup(dataset, { target: { row: 4 } }), /from 1 to 3/);
  });
});

describe('finding rows', () => {
  const dataset = datasetOf('code,name,x,y\nNY,New York,0,0\nYK,York,1,1\nZH,Zürich,2,2\n');
  const found = (text: string) =>
    findRows(dataset, text, 5).matches.map(({ row, exact }) => [row, exact]);

  it('puts an exact match first', () => {
    assert.deepEqual(found('york'), [
      [2, true],
      [1, false],
    ]);
    const { matches, total, tied } = findRows(dataset, 'ork', 1);
    assert.deepEqual([matches.length, total, tied], [1, 2, 2]);
  });

  it('finds a code in another column, and a label without its accents', () => {
    assert.deepEqual(found('ZH'), [[3, true]]);
    assert.deepEqual(found('zurich'), [[3, false]]);
  });
});
