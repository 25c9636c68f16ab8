import assert from 'node:assert/strict';
import { parseNumber } from '../../../src/table/cells/numbers';
import { forSeeds, pick } from '../../support/random';
import { pointsOf, reasonsOf, repeatLines } from '../../support/tables';

const column = (cells: string[], options = {}) =>
  pointsOf(`x;y\n${cells.map((cell) => `${cell};1`).join('\n')}`, options).map((p) => p && p[0]);

describe('numbers', function () {
  this.timeout(0);

  it('reads them as people write them', () => {
    // prettier-ignore
    const written = {
      '+5': 5, '−5.5': -5.5, '1e3': 1000, '1,5E-2': 0.015, '.5': 0.5, '5.': 5, ' 7 ': 7, '１２': 12,
      '1,234.5': 1234.5, '1.234,5': 1234.5, '1 234,5': 1234.5, "1'234.5": 1234.5, '12°': 12,
      '1,234,567': 1234567, '1.234.567': 1234567, '1\u00a0234': 1234, '12,34,567': 1234567,
      '(3.5)': -3.5, '3.5-': -3.5, '0,125': 0.125, '1234,567': 1234.567, '1.5D+02': 150,
    };
    for (const [cell, value] of Object.entries(written)) {
      assert.equal(parseNumber(cell, {}), value, cell);
    }
  });

  it('never turns anything else into one', () => {
    // prettier-ignore
    const cells = ['', ' ', '-', '.', 'NA', 'NaN', 'null', 'Infinity', '1e999', '12abc', '0x10',
      '1_000', '1.2.3', '1,23,4', '1 2', '--1', '2020-01-02', '12:30', '5 km', '1,234', '1.234'];
    for (const cell of cells) assert.equal(parseNumber(cell, {}), NaN, cell);
  });

  it('rounds as Number does, with either mark', () => {
    forSeeds(2000, (random) => {
      const value = (random() - 0.5) * 10 ** Math.floor(random() * 24 - 8);
      const text = pick(random, [value.toFixed(Math.floor(random() * 18)), String(value)]);
      assert.equal(parseNumber(text, { decimal: '.' }), Number(text), text);
      assert.equal(parseNumber(text.replace('.', ','), { decimal: ',' }), Number(text), text);
    });
  });

  it('settles two readings by the rest of the column, however far down', () => {
    assert.deepEqual(column(['1,234', '2,5']), [1.234, 2.5]);
    assert.deepEqual(column(['1,234', '2.5']), [1234, 2.5]);
    assert.deepEqual(column(['1.234', '2.345.678']), [1234, 2345678]);
    assert.equal(column([...Array(20_000).fill('1,234'), '0,5'])[0], 1.234);
    assert.equal(pointsOf(`x,y\n${repeatLines(20_000, () => '1,2')}1.234,5\n`).at(-1)[0], 1.234);
  });

  it('names the cell that nothing settles, and takes a chosen mark', () => {
    assert.throws(() => column(['7', '1,234']), /"1,234" in x on line 3 is ambiguous/);
    assert.deepEqual(column(['7', '1,234'], { decimal: '.' }), [7, 1234]);
  });

  it('takes a unit that the whole column carries', () => {
    assert.deepEqual(column(['5 km', '6.5 km']), [5, 6.5]);
    assert.deepEqual(column(['5', '6', '7 km']), [5, 6, null]);
  });

  it('takes −9999 for missing only where it stands alone', () => {
    assert.deepEqual(column(['3', '-9999', '5', '-9999.0']), [3, null, 5, null]);
    assert.deepEqual(column(['3', '-3.4028235e38', '5']), [3, null, 5]);
    assert.deepEqual(column(['-9000', '-9999', '-12000']), [-9000, -9999, -12000]);
    assert.deepEqual(column(['0', '1', '999']), [0, 1, 999]);
    assert.match(reasonsOf('x,y\n1,2\n3,-9999\n')[0], /y has -9999/);
  });
});

describe('angles', () => {
  it('reads degrees, minutes, seconds and hemispheres', () => {
    // prettier-ignore
    const cells = ['-12.5125', '12.5125S', 'S 12,5125°', '12°30\'45"S', '12º 30′ 45″ s', '-12 30 45',
      '12:30:45 S', "S12°30.75'", '12d30m45sS', "12°30'45''S", '12-30-45S', '12.5125° South'];
    for (const cell of cells) {
      assert.ok(Math.abs(parseNumber(cell, { axis: 'latitude' }) + 12.5125) < 1e-12, cell);
    }
    assert.equal(parseNumber("-0°30'", { axis: 'longitude' }), -0.5);
    assert.equal(parseNumber('48,123', { axis: 'latitude' }), 48.123);
  });

  it('refuses what is no angle on its axis', () => {
    for (const cell of ['12E', "12°75'", 'N12S', '12m', '12.5 30', '12abc', '-12N', '2020-01-02']) {
      assert.equal(parseNumber(cell, { axis: 'latitude' }), NaN, cell);
    }
  });

  it('joins the parts of an angle from several columns', () => {
    assert.deepEqual(pointsOf('lat,NS,lon,EW\n10.5,S,20.5,W\n1,N,2,E\n')[0], [-10.5, -20.5]);
    const header = 'lat_deg,lat_min,lat_dir,lon_deg,lon_min,lon_dir';
    assert.deepEqual(pointsOf(`${header}\n10,30,S,20,15,E\n1,0,N,2,0,W\n`)[0], [-10.5, 20.25]);
  });
});
