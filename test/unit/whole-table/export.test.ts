import assert from 'node:assert/strict';
import { text as textOf } from 'node:stream/consumers';
import { exportText, inquire, recordsOf } from '../../support/inquiries';
import { repeatLines } from '../../support/tables';

const JOIN = { kind: 'join', k: 1 };
const COUNT = { kind: 'count', radius: 1 };
const lines = (...texts) => texts.map((text) => `${text}\n`).join('');

describe('exports', () => {
  it('keep the text, the separator and the decimal mark', async () => {
    assert.equal(
      await exportText('zip;x;y\r\n00501;0,50;0\r\n"a;""é""\nb";2;0\r\n', JOIN),
      lines(
        'zip;x;y;neighbor_rank;neighbor_row;neighbor_distance;neighbor_zip;neighbor_x;neighbor_y',
        '00501;0,50;0;1;2;1,5;"a;""é""\nb";2;0',
        '"a;""é""\nb";2;0;1;1;1,5;00501;0,50;0',
      ),
    );
  });

  it('quote decimal commas between commas, and empty cells between spaces', async () => {
    assert.match(
      await exportText('x,y\n"0,5",0\n"2,0",0\n', JOIN),
      /\n"0,5",0,1,2,"1,5","2,0",0\n/,
    );
    assert.match(await exportText('x y\n0 0\nNA 1\n', COUNT), /\nNA 1 ""\n$/);
  });

  it('give no name twice', async () => {
    const text = await exportText(
      'x,y,row,Neighbor_Rank,note,note\n0,0,a,b,c,d\n1,1,e,f,g,h\n',
      JOIN,
    );
    const names = text.split('\n')[0].toLowerCase().split(',');
    assert.equal(new Set(names).size, 15);
    assert.equal(recordsOf(text)[0].neighbor_row, '2');
  });

  it('keep short and long rows under the right names, losing no cell', async () => {
    assert.equal(
      await exportText('x,y,note\n0,0\n0,1,a,b\n5,5,c\n6,6,d\n9,9,e\n', COUNT),
      lines('x,y,note,neighbor_count', '0,0,,1', '0,1,"a,b",1', '5,5,c,0', '6,6,d,0', '9,9,e,0'),
    );
  });

  it('make formulas inert and leave numbers, unless told not to', async () => {
    const text = lines(
      '=name,x,y',
      '=1+1,-1,+2',
      '@sum,-1e3,-.5',
      ' -2+3,3,3',
      '+cmd,4,4',
      '-7,5,5',
    );
    assert.equal(
      await exportText(text, COUNT),
      lines(
        "'=name,x,y,neighbor_count",
        "'=1+1,-1,+2,0",
        "'@sum,-1e3,-.5,0",
        "' -2+3,3,3,0",
        "'+cmd,4,4,0",
        '-7,5,5,0',
      ),
    );
    assert.match(await exportText(text, JOIN), /,'\+cmd,4,4\n/);
    assert.doesNotMatch(await exportText(text, JOIN, { guardFormulas: false }), /'/);
  });

  it('write a join the same before it is answered, after, and a second time', async () => {
    const text = `name,x,y\n${repeatLines(300, (i) => `p${i},${i % 50 ? (i * i) % 211 : ''},${i % 7}`)}`;
    for (const question of [
      JOIN,
      { kind: 'join', k: 3, maxDistance: 0.5 },
      { kind: 'join', k: 301 },
    ]) {
      const [exported, answered] = [await inquire(text, question), await inquire(text, question)];
      await answered.answer();
      const expected = await textOf(exported.csv());
      assert.ok((await textOf(answered.csv())) === expected, 'after answering');
      assert.ok((await textOf(exported.csv())) === expected, 'a second time');
    }
  });

  it('read a few matches from a large file one by one, to the same effect', async () => {
    const other = `name,x,y\n${repeatLines(500, (i) => `"=${i},",${i},0`)}`;
    const text = await exportText('x,y\n77,2\n', JOIN, { other });
    assert.equal(text.split('\n')[1], `77,2,1,78,2,"'=77,",77,0`);
  });
});

describe('two files', () => {
  const matchOf = async (first, other, options = {}) => {
    const [record] = recordsOf(await exportText(first, JOIN, { other, ...options }));
    return [Number(record.neighbor_row), Number(Number(record.neighbor_distance).toFixed(3))];
  };
  const people = 'age,income\n20,1000\n40,3000\n';

  it('match features by name, and scale them by the searched file', async () => {
    assert.deepEqual(await matchOf('Income,weight,AGE\n3000,70.5,50\n9,1.5,9\n', people), [2, 1]);
  });

  it('match places whatever their layout', async () => {
    assert.deepEqual(
      await matchOf('geom\nPOINT (11 60)\n', 'lng;lat\n60;11\n10;60\n'),
      [2, 55.597],
    );
  });

  it('match x and y with easting and northing, and files without names by position', async () => {
    assert.deepEqual(await matchOf('y,x\n4,3\n', 'easting,northing\n3,9\n9,4\n'), [1, 5]);
    assert.deepEqual(await matchOf('1.5,2.5,3.5\n', 'x,y,z\n9,9,9\n1.5,2.5,4.5\n'), [2, 1]);
  });

  it('share the columns that were chosen for the first', async () => {
    const choices = { columns: ['x', 'y'] };
    assert.deepEqual(await matchOf('x,y\n0,0\n', 'x,y,z\n0,1,99\n0,2,0\n', { choices }), [1, 1]);
  });

  it('are refused when their spaces differ', async () => {
    await assert.rejects(matchOf('x,y\n1,2\n', 'lat,lon\n1,2\n'), /Degrees cannot be measured/);
    await assert.rejects(matchOf('lat,lon\n1,2\n', 'x,y\n1,2\n'), /Degrees cannot be measured/);
    await assert.rejects(matchOf('x,y\n1,2\n', 'x,y,z\n1,2,3\n'), /first.csv has no column z/);
    await assert.rejects(
      matchOf('height,weight\n1.5,20.5\n1.7,80\n', people),
      /no column age, income/,
    );
  });
});
