import assert from 'node:assert/strict';
import { bytesHeldBy } from '../../../src/analysis/dataset';
import { parseConditions } from '../../../src/analysis/filter/conditions';
import { narrowDataset } from '../../../src/analysis/filter/narrow';
import { lookup } from '../../../src/analysis/lookup';
import { unmonitored } from '../../../src/core/monitor';
import { forSeeds, pick } from '../../support/random';
import { datasetOf, repeatLines } from '../../support/tables';

const PLACES = `name;x;y;type;beds;opened;code;area > 5;__proto__
a;1;0;hospital;100,0;2020-05-31 10:00;0E0;yes;p
b;2;0; hospital ;1.200,5;2020-06-01;0E8;no;q
c;3;0;Trinidad and Tobago;9,5;2019-01-01;X1;yes;q
d;4;0;a=b;;never;X2;no;q
`;

function found(dataset, where, k = 10) {
  const narrowed = narrowDataset(dataset, where, unmonitored);
  return lookup(narrowed, { target: { values: [0, 0] }, k });
}

describe('conditions', () => {
  const labels = (...where) =>
    found(datasetOf(PLACES), where)
      .neighbors.map(({ cells }) => cells[0])
      .join('');
  const CASES = {
    'type=hospital': 'ab',
    ' TYPE == "hospital" ': 'ab',
    'type!=hospital': 'cd',
    'type=hospital and beds > 100': 'b',
    'type=Trinidad and Tobago AND beds<10': 'c',
    'type=a=b': 'd',
    'beds=100': 'a',
    'beds>=9.5': 'abc',
    'beds<=9,5': 'c',
    'beds=': 'd',
    'beds!=': 'abc',
    'opened<=2020-05-31': 'ac',
    'opened>2020-05-31': 'b',
    'code=0E0': 'a',
    'area > 5=yes': 'ac',
    '__proto__=p': 'a',
    'type=process.exit()': '',
  };
  for (const [condition, expected] of Object.entries(CASES)) {
    it(condition, () => assert.equal(labels(condition), expected));
  }

  it('all hold together', () => assert.equal(labels('x>1', 'x<4'), 'bc'));

  it('say what is wrong with them', () => {
    assert.throws(() => labels('hospital'), /not a condition/);
    assert.throws(() => labels('kind=hospital'), /no column "kind"/);
    assert.throws(() => labels('type=hospital and bedz>1'), /no column "bedz"/);
    assert.throws(() => labels('beds>many'), /needs a number/);
    assert.throws(() => labels('beds=>5'), /write >=/);
    assert.throws(() => labels('type=hospital or beds>5'), /joined by "or"/);
  });

  const rowsWhere = (text, condition) =>
    found(datasetOf(text), [condition]).neighbors.map(({ row }) => row);

  it('take a no-data marker for missing, unless it is asked for', () => {
    const text = 'x,y,beds\n1,0,50\n2,0,-9999\n3,0,150\n';
    assert.deepEqual(rowsWhere(text, 'beds<100'), [1]);
    assert.deepEqual(rowsWhere(text, 'beds=-9999'), [2]);
  });

  it('settle a number with two readings by its whole column, or name it', () => {
    const whole = `x,y,depth\n${repeatLines(9000, (i) => `${i},0,1`)}`;
    assert.deepEqual(rowsWhere(`${whole}1,1,2.125\n2,2,2.5\n`, 'depth>2'), [9001, 9002]);
    const beds = 'x,y,beds\n1,0,50\n2,0,"1,200"\n';
    assert.throws(() => rowsWhere(beds, 'beds>100'), /"1,200" in beds on line 3 is ambiguous/);
  });

  it('find k rows however rare, measuring no more than those', () => {
    const dataset = datasetOf(
      `x,y,type\n${repeatLines(50_000, (i) => `${i},0,${i % 10_000 === 9999 ? 'rare' : 'usual'}`)}`,
    );
    const { neighbors, visited } = found(dataset, ['type=rare'], 3);
    assert.deepEqual(
      neighbors.map(({ row }) => row),
      [10_000, 20_000, 30_000],
    );
    assert.equal(visited.points, 5);
  });

  it('are parsed or refused, whatever is typed', () => {
    const pieces = ['x', 'a b', '=', '!', '<', '>', ' and ', '"', "'", ' ', '1', '\n', '(', 'é'];
    forSeeds(2000, (random) => {
      const text = Array.from({ length: 1 + random() * 8 }, () => pick(random, pieces)).join('');
      try {
        for (const { column, operator } of parseConditions([text], ['x', 'a b'])) {
          assert.ok([0, 1].includes(column) && /^(!?=|[<>]=?)$/.test(operator), text);
        }
      } catch (error) {
        assert.equal(error.name, 'InputError', `${text}: ${error.message}`);
      }
    });
  });

  it('add their index to the memory that a file counts for', () => {
    const dataset = datasetOf(`x,y\n${repeatLines(1000, (i) => `${i},0`)}`);
    const narrowed = narrowDataset(dataset, ['x<10'], unmonitored);
    assert.ok(bytesHeldBy(dataset) > dataset.index.tree.stats.bytes + 16 * 1000);
    assert.ok(bytesHeldBy(narrowed) > bytesHeldBy(dataset) + narrowed.matching.tree.stats.bytes);
  });
});
