import assert from 'node:assert/strict';
import { datasetOf, planOf, pointsOf, reasonsOf, repeatLines } from '../../support/tables';

// prettier-ignore
const POINTS = [[1.5, 2], [3, 4.25]];

const SAME_POINTS: Record<string, string> = {
  commas: 'name,x,y\na,1.5,2\nb,3,4.25\n',
  semicolons: 'name;x;y\na, b, c;1,5;2\nd, e, f;3;4,25',
  tabs: 'name\tx\ty\nOld Mill 2\t1.5\t2\nFord 17\t3\t4.25\n',
  'tabs after long numbers in names':
    'name\tx\ty\nWell no 100234\t1.5\t2\nWell no 100235\t3\t4.25\n',
  pipes: 'name|x|y\na|1.5|2\nb|3|4.25\n',
  'a Markdown table': '| name | x | y |\n|---|---|---|\n| a | 1.5 | 2 |\n| b | 3 | 4.25 |\n',
  'a psql table': ' name | x   | y\n------+-----+-----\n a    | 1.5 | 2\n b    | 3   | 4.25\n',
  'tabs with two stray quotes': 'name\tx\ty\n"a\t1.5\t2\nb 5"\t3\t4.25\n',
  'runs of spaces': '  name   x    y\n  a    1.5    2 \n  b      3 4.25\n',
  'aligning tabs': 'name\t\tx\ty\nlonger\t1.5\t2\nb\t\t\t3\t4.25\n',
  'aligned names with spaces': 'name        x    y\nOld Mill    1.5  2\nThe New Inn  3   4.25\n',
  'spaces with quoted names': 'name x y\n"Old Mill" 1.5 2\n"Ford" 3 4.25\n',
  'spaces with decimal commas': '1,5 2,0\n3,0 4,25\n',
  'semicolons without a header': '1,5;2\n3;4,25\n',
  'quoted decimal commas': 'name,x,y\na,"1,5",2\nb,3,"4,25"\n',
  'a sep= line': 'sep=:\nname:x:y\na:1.5:2\nb:3:4.25\n',
  'mixed line ends': 'name,x,y\r\na,1.5,2\rb,3,4.25\n',
  'spaces before quotes': 'id, name, x, y\n1, "a, b", 1.5, 2\n2, "c, ""d"", ""e""", 3, 4.25\n',
  'a quoted word in an unquoted cell': 'name,x,y\n"Big" Rock,1.5,2\n"b",3,4.25\n',
  'inch marks': 'name,x,y\n5" pipe,1.5,2\n7" pipe,3,4.25\n',
  'tabs with a lone quote': 'name\tx\ty\n"a\t1.5\t2\nb\t3\t4.25\n',
  'a padded title': 'Survey of 2021,,\n,,\nname,x,y\na,1.5,2\nb,3,4.25\n,,\n',
  metadata: 'Site,North\nRows,2\nOrigin,10,20\n\nname,x,y\na,1.5,2\nb,3,4.25\n',
  'more metadata than rows': 'a: 1\nb,2\nc,3\nd,4\ne,5\nname,x,y\na,1.5,2\nb,3,4.25\n',
  'metadata between spaces': 'NAME: wall\nCOMMENT: north side of it\n1.5 2\n3 4.25\n',
  'a count above the header': '2\nx,y\n1.5,2\n3,4.25\n',
  'a count and no header': '2\n1.5 2\n3 4.25\n',
  'a title and no header': 'Scan of the north wall\n1.5 2\n3 4.25\n',
  comments: '# say, "hi\nname,x,y\n# old,9,9\na,1.5,2\n// note\nb,3,4.25\n#end\n',
  'a commented-out row of numbers': 'x,y\n1.5,2\n#9,9\n3,4.25\n',
  'a header in a comment': '# made today\n# name x y\na 1.5 2\nb 3 4.25\n',
  'a comment header with its own separator': '# y x\n2,1.5\n4.25,3\n',
  'a header with a count below': '//X,Y\n2\n1.5,2\n3,4.25\n',
  'a column called #': '#,x,y\n1,1.5,2\n2,3,4.25\n',
  'labels that start with #': 'color,x,y\n#ff0000,1.5,2\n#00ff00,3,4.25\n',
  'a long preamble': `${repeatLines(900, (i) => `# setting ${i} of the instrument, as it stood`)}x,y\n1.5,2\n3,4.25\n`,
  units: 'name,x,y\n,m,m\na,1.5,2\nb,3,4.25\n',
  'units in brackets': 'name,x,y\ntext,[ft],[ft]\na,1.5,2\nb,3,4.25\n',
  'dashes for units': 'name,x,y\n,-,-\na,1.5,2\nb,3,4.25\n',
  'group names above the header': ',position,position\nname,x,y\na,1.5,2\nb,3,4.25\n',
  'a repeated header': 'name,x,y\na,1.5,2\nname,x,y\nb,3,4.25\n',
  'two files joined end to end': '\ufeffx,y\n1.5,2\n\ufeffx,y\n3,4.25\n',
  'padded names in any case': ' Name , X , Y \na,1.5,2\nb,3,4.25\n',
  'separators after rows only': 'name,x,y\na,1.5,2,\nb,3,4.25,\n',
  'a separator after the header only': 'name,x,y,\na,1.5,2\nb,3,4.25\n',
  'row names without a header cell': '"x" "y"\n"1" 1.5 2\n"2" 3 4.25\n',
  'a short row': 'name,x,y,note\na,1.5,2\nb,3,4.25,dry\n',
  'a long row': 'name,x,y,note\na,1.5,2,wet, cold\nb,3,4.25,dry\n',
  'numbers among the names': 'name,x,y,2019,2020,2021\na,1.5,2,7,8,9\nb,3,4.25,1,5,2\n',
  'a code fence': '```csv\nname,x,y\na,1.5,2\nb,3,4.25\n```\n',
  'a DOS end-of-file mark': 'name,x,y\r\na,1.5,2\r\nb,3,4.25\r\n\x1a',
};

describe('layouts', function () {
  this.timeout(0);

  for (const [kind, text] of Object.entries(SAME_POINTS)) {
    it(`reads ${kind}`, () => assert.deepEqual(pointsOf(text), POINTS));
  }

  it('keeps a first row without coordinates as a row', () => {
    for (const first of ['q,,', 'q,NA,NA', 'q,-,-', 'q,unknown,unknown', 'q,12abc,3']) {
      assert.deepEqual(pointsOf(`name,x,y\n${first}\na,1.5,2\nb,3,4.25\n`), [null, ...POINTS]);
    }
    assert.deepEqual(pointsOf('q,,7\na,1.5,2\nb,3,4.25\n'), [null, ...POINTS]);
  });

  it('skips and explains rows whose cells have shifted', () => {
    const head = 'name,x,y,people\na,1.5,2,700\nb,3,4.25,900\n';
    for (const row of ['Mill, old,1,2,5', 'Pier,39,1,2,5', 'c,1,5,2,800', '1,2,800']) {
      assert.deepEqual(pointsOf(`${head}${row}\n`), [...POINTS, null], row);
      assert.match(reasonsOf(`${head}${row}\n`)[0], /cells instead of 4/);
    }
  });

  it('refuses unquoted decimal commas between commas', () => {
    assert.throws(() => pointsOf('name,lat,lon\na,48,5,9,25\nb,48,6,9,75\n'), /5 cells instead/);
  });

  it('skips a totals row, but not a place called Total', () => {
    const head = 'name,x,y\na,1.5,2\nb,3,4.25\n';
    assert.deepEqual(reasonsOf(`${head}Total,4.5,6.25\n`), ['it is a totals row']);
    assert.deepEqual(pointsOf(`${head}Sum:,4.5,6.25\nSource: a survey\n`), [...POINTS, null, null]);
    assert.deepEqual(pointsOf(`${head}c,1,1\n,5.5,7.25\n`).at(-1), null);
    assert.equal(pointsOf(`${head}Total of both,4.5,6.25\n`).at(-1), null);
    assert.equal(pointsOf('x,y,name\n1,2,a\n3,4,b\n4,6,Total\n').at(-1), null);
    assert.deepEqual(pointsOf(`${head}Total Eclipse,90,80\n`).at(-1), [90, 80]);
    assert.deepEqual(pointsOf(`${head}Total,2,2.5\n`).at(-1), [2, 2.5]);
  });

  it('makes names unique, and takes __proto__ for a name', () => {
    const text = '__proto__,,x,y,x,constructor\na,b,1,2,3,c\nd,e,4,5,6,f\n';
    const names = ['__proto__', 'column 2', 'x', 'y', 'x (2)', 'constructor'];
    assert.deepEqual(planOf(text).names, names);
    assert.equal(datasetOf(text, { label: '__proto__' }).table.labelColumn, 0);
  });

  it('takes numbers counted from 0 for the names of a data frame', () => {
    assert.deepEqual(pointsOf(',0,1\na,1.5,2\nb,3,4.25\n'), POINTS);
    assert.equal(pointsOf('0,1,2\n3,4,5\n6,7,9\n').length, 3);
  });

  it('finds coordinates that begin only below the sample', () => {
    const points = pointsOf(`name,lat,lon\n${repeatLines(20_000, (i) => `p${i},,`)}a,1.5,2\n`);
    assert.deepEqual([points.length, points.at(-1)], [20_001, [1.5, 2]]);
  });
});

describe('stray quotes', () => {
  it('are not mistaken in a cell with tabs and a line break', () => {
    assert.deepEqual(pointsOf('name\tx\ty\n"a\tb\tc\nd"\t1.5\t2\ne\t3\t4.25\n'), POINTS);
  });

  it('are text between tabs, also below the sample', () => {
    const rows = repeatLines(9000, (i) => `${i === 8000 ? '"' : ''}place\t${i}\t0.5`);
    const points = pointsOf(`name\tx\ty\n${rows}`);
    assert.deepEqual([points.length, points[8000]], [9000, [8000, 0.5]]);
  });
});
