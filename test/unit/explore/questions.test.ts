import assert from 'node:assert/strict';
import { loadDataset } from '../../../src/analysis/dataset';
import { answerAll } from '../../../src/analysis/explore/answers';
import { shadeByColumn, shadeByNumbers } from '../../../src/analysis/explore/shading';
import { unmonitored } from '../../../src/core/monitor';
import { checkInput, checkMessage } from '../../../src/protocol/panel-requests';

const TEXT = 'name;x;y;kind;price\na;0;0;inn;1,5\nb;3;4;pub;10\nc;;1;pub;\nd;0;0;;2,25\n';
const load = (text) => loadDataset({ kind: 'bytes', name: 'a.csv', bytes: Buffer.from(text) });

describe('the panel’s questions', () => {
  it('answers each target by itself, with the cells as written and as numbers', () => {
    const [first, second] = answerAll(load(TEXT), [{ row: 1 }, { row: 3 }], { k: 5 });
    assert.deepEqual(first.headings, ['x', 'y', 'kind', 'price']);
    assert.deepEqual(
      first.neighbors.map(({ label, distance, cells, numbers }) => [
        label,
        distance,
        cells[3],
        numbers[3],
      ]),
      [
        ['d', 0, '2,25', 2.25],
        ['b', 5, '10', 10],
      ],
    );
    assert.match(second.problem, /Row 3 .* skipped/);
  });

  it('lists part of a very long answer, and counts all of it', () => {
    const rows = Array.from({ length: 1500 }, (_, i) => `${i},0`);
    const [{ neighbors, total }] = answerAll(load(`x,y\n${rows.join('\n')}`), [{ at: '0, 0' }], {
      radius: 1e6,
    });
    assert.deepEqual([neighbors.length, total], [1000, 1500]);
  });

  it('shades text by its commonest values, and numbers along their range', () => {
    const [kind, price] = [3, 4].map((column) => shadeByColumn(load(TEXT), column, unmonitored));
    assert.deepEqual(kind.legend, { kind: 'categories', names: ['pub', 'inn'], rest: 'no value' });
    assert.deepEqual([...kind.shades], [2, 1, 1, 0]);
    assert.deepEqual([price.legend.least, price.legend.most], [1.5, 10]);
    assert.deepEqual([...price.shades], [1, 255, 0, 23]);
  });

  it('keeps one wild value from flattening the colors', () => {
    const { legend } = shadeByNumbers(
      Float64Array.from({ length: 501 }, (_, i) => (i < 500 ? i : 1e9)),
    );
    assert.deepEqual([legend.most, legend.clipped[1]], [495, true]);
  });

  it('refuses messages that are not in the protocol', () => {
    const request = { type: 'request', id: 1, version: 1, input: {} };
    assert.ok(checkMessage({ ...request, name: 'leafCharts' }));
    for (const name of ['plan', 'constructor', '__proto__', 7]) {
      assert.equal(checkMessage({ ...request, name }), undefined);
    }
    for (const message of [null, 'ready', { type: 'cancel' }])
      assert.equal(checkMessage(message), undefined);
    for (const row of [0, 1.5, NaN, '1']) assert.throws(() => checkInput('rowLabel', { row }));
    assert.deepEqual(checkInput('rowLabel', { row: 1, dataset: 'another' }), { row: 1 });
  });
});
