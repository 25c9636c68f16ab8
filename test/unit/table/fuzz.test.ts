import assert from 'node:assert/strict';
import iconv from 'iconv-lite';
import { skippedRows } from '../../../src/analysis/dataset';
import { InputError } from '../../../src/core/errors';
import { parseNumber } from '../../../src/table/cells/numbers';
import { rowAtLine } from '../../../src/table/lines';
import { readRows } from '../../../src/table/rows';
import { withSource } from '../../../src/table/sources';
import { parseTypedPoint } from '../../../src/table/typed-point';
import { forSeeds, pick } from '../../support/random';
import { datasetOf, pointsOf } from '../../support/tables';

// prettier-ignore
const PIECES = [',', ',', ';', '\t', ' ', '|', '\n', '\n', '\n', '\r', '"', '#', '1', '2.5', '-3', '1,234', '0',
  'e', 'x', 'y', 'lat', 'lon', 'N', '°', "'", '[', ']', '(', ')', 'POINT', 'é', 'NA', 'Total', '-9999',
  '1,2\n', 'x,y\n', 'lat;lon\n', '"[1,2,3]"', '\u2028', '\ufeff', 'sep=', '.'];
const LABELS = [
  'Mill',
  'Zoë',
  '東京',
  '😀',
  'a,b;c',
  'say "hi"',
  'two\nlines',
  'a\r\n\r\nb',
  'ਊ\u0a0dĀ',
  'No 7',
];

function soup(random, most: number) {
  return Array.from({ length: random() * most }, () => pick(random, PIECES)).join('');
}

function unlessRefused(work: () => void) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

describe('fuzzing', function () {
  this.timeout(0);

  it('reads back any table that it is written, with the right lines', () => {
    forSeeds(120, (random, seed) => {
      const delimiter = pick(random, [',', ';', '\t', '|']);
      const mark = delimiter === ',' ? '.' : pick(random, ['.', ',']);
      const padding = pick(random, ['', '', ' ']);
      let text = pick(random, ['', 'Field notes\n\n', '# one\r\n# two\r\n']);
      let line = text.split('\n').length;
      const add = (cells: string[]) => {
        const record = cells.join(delimiter + padding);
        text += record + pick(random, record ? ['\n', '\r\n', '\r'] : ['\r\n']);
        line += record.split('\n').length;
      };
      add(['name', 'x', 'y']);
      const rows = Array.from({ length: seed % 30 === 0 ? 9000 : 1 + random() * 8 }, () => {
        if (random() < 0.1) add([]);
        const label = pick(random, LABELS);
        const point = [random(), random()].map((value) => (value * 500).toFixed(4));
        const row = { label, line, point: point.map(Number) };
        const cell = /[^\p{L} ]/u.test(label) ? `"${label.replaceAll('"', '""')}"` : label;
        add([cell, ...point.map((value) => value.replace('.', mark))]);
        return row;
      });
      const encoding = pick(random, ['utf8', 'utf16le', 'utf16be']);
      const bytes = iconv.encode(text, encoding, { addBOM: encoding !== 'utf8' });
      assert.deepEqual(
        pointsOf(bytes),
        rows.map(({ point }) => point),
      );
      const { source, table } = datasetOf(bytes);
      for (const [id, { label, line }] of rows.entries()) {
        const [[cell]] = withSource(source, (opened) => readRows(opened, table, [id + 1]));
        assert.deepEqual([cell, table.lines[id], rowAtLine(table, line)], [label, line, id + 1]);
      }
    });
  });

  it('answers any text with rows that read back, or with a message', () => {
    forSeeds(3500, (random) =>
      unlessRefused(() => {
        const name = pick(random, ['a.csv', 'a.csv', 'a.xyz', 'a.vec']);
        const metric = pick(random, [undefined, undefined, 'great-circle', 'cosine']);
        const dataset = datasetOf(soup(random, 40), { name, metric, encoding: 'utf8' });
        const { source, table } = dataset;
        const all = Array.from(table.lines, (_, id) => id + 1);
        assert.equal(
          withSource(source, (opened) => readRows(opened, table, all)).length,
          all.length,
        );
        assert.ok(skippedRows(dataset, 0, 100).every(({ reason }) => !/undefined/.test(reason)));
        assert.equal(parseTypedPoint(table, soup(random, 5)).length, table.dimension);
      }),
    );
  });

  it('gives a finite number or NaN for any cell', () => {
    forSeeds(5000, (random) => {
      const style = pick(random, [{}, { decimal: '.' }, { decimal: ',' }, { axis: 'latitude' }]);
      const cell = soup(random, 5);
      const value = parseNumber(cell, style);
      assert.ok(Number.isNaN(value) || (Number.isFinite(value) && /\d/.test(cell)), cell);
    });
  });
});
