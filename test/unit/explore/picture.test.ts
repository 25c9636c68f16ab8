import assert from 'node:assert/strict';
import { pointPage } from '../../../src/analysis/explore/picture';
import { projectionFor } from '../../../src/analysis/explore/projection';
import { spreadPositions } from '../../../src/core/spread';
import { unmonitored } from '../../../src/core/monitor';
import { buildPointIndex } from '../../../src/core/point-index';
import { gaussian, seededRandom } from '../../support/random';

function pictureOf(rows, metric, view = 'natural') {
  const index = buildPointIndex(Float64Array.from(rows.flat()), rows[0].length, metric);
  const projection = projectionFor(index, view, unmonitored);
  const page = pointPage(index, projection, 0, rows.length, unmonitored);
  const width = projection.axes.length;
  const byRow = new Map(
    Array.from(page.rows, (row, i) => [row, [...page.positions.slice(i * width, (i + 1) * width)]]),
  );
  return { projection, byRow };
}

function assertClose(actual, expected, tolerance = 1e-9) {
  const close = expected.every((x, i) => Math.abs(actual[i] - x) <= tolerance);
  assert.ok(close, `${actual} is not ${expected}`);
}

describe('the picture', () => {
  it('sends each point once over its pages, whatever their number', () => {
    for (const size of [0, 1, 2, 6, 30, 210, 1024, 2310]) {
      const pages = [0, 7, 107].map((from, i) => spreadPositions(size, from, [7, 100, 9999][i]));
      const all = pages.flatMap((page) => [...page]).sort((a, b) => a - b);
      assert.deepEqual(all, [...Array(size).keys()]);
    }
  });

  it('keeps every digit of large coordinates, and leaves skipped rows out', () => {
    const rows = [
      [500000.001, 5000000.002],
      [NaN, NaN],
      [500000.002, 5000000.001],
    ];
    const { byRow } = pictureOf(rows, 'euclidean');
    assert.deepEqual(
      byRow,
      new Map([
        [1, rows[0]],
        [3, rows[2]],
      ]),
    );
  });

  it('puts longitude across and latitude up', () => {
    const { byRow, projection } = pictureOf(
      [
        [-16.5, 179.3],
        [60, 301],
      ],
      'great-circle',
    );
    assert.equal(projection.kind, 'map');
    assertClose(byRow.get(1), [179.3, -16.5]);
    assertClose(byRow.get(2), [-59, 60]);
  });

  it('shows standardized columns in the file’s own numbers, constant ones too', () => {
    const rows = [
      [1, 7, 1000, 0],
      [2, 7, 3000, 1],
      [4, 7, 2000, 0],
    ];
    const { byRow } = pictureOf(rows, 'standardized', [2, 1]);
    rows.forEach((row, i) => assertClose(byRow.get(i + 1), [row[2], row[1]]));
  });

  it('draws one column on a line and three as a cloud', () => {
    assert.deepEqual(pictureOf([[3], [5]], 'euclidean').byRow.get(2), [5, 0]);
    assert.deepEqual(pictureOf([[1, 2, 3]], 'euclidean').byRow.get(1), [1, 2, 3]);
  });

  it('refuses columns that the file does not have', () => {
    assert.throws(() => pictureOf([[1, 2, 3]], 'euclidean', [0, 3]), /two different/);
  });

  for (const dimension of [5, 300]) {
    it(`finds the two directions of greatest spread among ${dimension}`, () => {
      const random = seededRandom(dimension);
      const spread = (axis) => ({ 3: 10, 1: 5 })[axis] ?? 0.1;
      const rows = Array.from({ length: 1000 }, () =>
        Array.from({ length: dimension }, (_, axis) => 100 + gaussian(random) * spread(axis)),
      );
      const [first, second] = pictureOf(rows, 'euclidean').projection.axes;
      assertClose([first.direction[3], second.direction[1]], [1, 1], 0.01);
      assertClose([first.share, second.share], [0.79, 0.2], 0.04);
    });

    it(`places equal points of ${dimension} dimensions at the origin`, () => {
      const { byRow } = pictureOf(
        [1, 2, 3].map(() => Array(dimension).fill(2)),
        'euclidean',
      );
      for (const position of byRow.values()) assertClose(position, [0, 0]);
    });
  }
});
