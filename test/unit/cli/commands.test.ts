import assert from 'node:assert/strict';
import { nearby } from '../../support/cli';
import { scratchFiles } from '../../support/tables';

describe('the command line', function () {
  this.timeout(0);
  const write = scratchFiles();
  const wells = () => write('wells.csv', 'name,x,y\nAsh,0,0\n\nAsh Lane,3,4\nElm,,1\nOak,0,9\n');

  it('prints neighbors as JSON, and skipped rows on stderr', () => {
    const { stdout, stderr } = nearby('query', wells(), '--find', 'ash', '-k', '1', '--json');
    assert.deepEqual(JSON.parse(stdout), {
      columns: ['x', 'y'],
      metric: 'euclidean',
      unit: '',
      alternatives: [],
      neighbors: [{ row: 2, line: 4, distance: 5, label: 'Ash Lane' }],
    });
    assert.match(stderr, /Skipped 1 of 4 rows. Line 5: x is empty/);
  });

  it('prints a table for a typed point', () => {
    const { stdout } = nearby('query', wells(), '--at', '-3,-4', '--radius', '5');
    assert.match(stdout, /label\n +1 +1 +2 +5\.0+ +Ash\n$/);
  });

  it('inspects a file', () => {
    const report = JSON.parse(nearby('inspect', wells(), '--json').stdout);
    assert.deepEqual(
      [report.rows, report.indexed, report.skipped, report.tree.points],
      [4, 3, 1, 3],
    );
    assert.deepEqual(report.skippedRows, [{ row: 3, line: 5, reason: 'x is empty' }]);
  });

  it('names another plausible reading', () => {
    const { stdout, stderr } = nearby(
      'inspect',
      write('xy.csv', 'X,Y\n9.5,48.5\n8.5,47.5'),
      '--json',
    );
    assert.deepEqual(JSON.parse(stdout).alternatives[0].columns, ['Y', 'X']);
    assert.match(stderr, /--columns Y,X --metric great-circle/);
  });

  it('names another reading of the searched file, and takes "-o -" for standard output', () => {
    const trips = write('trips.csv', 'from_lat,from_lon,to_lat,to_lon\n1,2,3,4\n5,6,7,8\n');
    const { stdout, stderr } = nearby(
      'join',
      write('stop.csv', 'lat,lon\n5,6\n'),
      trips,
      '-o',
      '-',
    );
    assert.match(stdout, /\n5,6,1,2,0,5,6,7,8\n$/);
    assert.match(stderr, /of the other file.*--other-columns to_lat,to_lon/);
  });

  it('shows terminal escapes as text', () => {
    const label = '\x1b[31mred\x9b\u202e';
    const path = write('loud.csv', `name,x,y\na,0,0\n${label},1,1\nb,\x1b]0;title,2\n`);
    const [table, json] = [[], ['--json']].map((flag) =>
      nearby('query', path, '--row', '1', ...flag),
    );
    for (const character of ['\x1b', '\x9b', '\u202e']) {
      assert.ok(!(table.stdout + table.stderr + json.stdout).includes(character));
    }
    assert.equal(JSON.parse(json.stdout).neighbors[0].label, label);
  });

  const ERRORS: [string[], RegExp][] = [
    [[], /--row N/],
    [['--row', '1.5'], /whole number/],
    [['--row', '1', '--at=1,2'], /cannot be used with/],
    [['--row', '1', '--metric', 'taxi'], /Unknown metric/],
    [['--row', '1', '--encoding', 'base64'], /Unknown encoding/],
    [['--find', 'as'], /2 rows match "as": row 1 "Ash", row 2 "Ash Lane"/],
  ];
  for (const [args, message] of ERRORS) {
    it(`fails with one line for "${args.join(' ')}"`, () => {
      const { status, stdout, stderr } = nearby('query', wells(), ...args);
      assert.deepEqual([status, stdout, stderr.split('\n').length], [1, '', 2]);
      assert.match(stderr, message);
    });
  }
});
