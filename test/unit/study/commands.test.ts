import assert from 'node:assert/strict';
import { nearby } from '../../support/cli';
import { scratchFiles } from '../../support/tables';

describe('the study and the AVD on the command line', function () {
  this.timeout(0);
  const write = scratchFiles();
  const rows = Array.from({ length: 50 }, (_, i) => `p${i},${i * i},${100 * i}\n`);
  const curve = () => write('curve.csv', `name,x,y\n${rows.join('')}`);

  it('prints a study as JSON, as CSV and in words', () => {
    const study = (...flags) => nearby('study', curve(), '--effort', '0.02', ...flags).stdout;
    const { columns, sweep } = JSON.parse(study('--json'));
    assert.deepEqual([columns, sweep.points, sweep.queries], [['x', 'y'], 40, 10]);
    assert.match(study('--csv'), /^part,name,.*\nsweep,Priority search,40,10,1,0,/);
    assert.match(study(), /Plain scan[^]*AVD, t = 4[^]*nearest row\.\n$/);
  });

  it('finds one row through an AVD, and never the row itself', () => {
    const found = (...flags) =>
      JSON.parse(nearby('query', curve(), '--index', 'avd', '--json', ...flags).stdout).neighbors;
    assert.deepEqual(found('--at=12,304'), [{ row: 4, line: 5, distance: 5, label: 'p3' }]);
    assert.equal(found('--row', '1')[0].row, 2);
  });

  it('says what an AVD cannot do', () => {
    const refusal = (...flags) => nearby('query', curve(), '--at=0,0', ...flags).stderr;
    assert.match(refusal('--index', 'avd', '-k', '2'), /finds one row/);
    assert.match(refusal('--index', 'avd', '--eps', '0'), /eps above 0/);
    assert.match(refusal('--index', 'avd', '--metric', 'manhattan'), /cannot measure manhattan/);
    assert.match(refusal('--representatives', '2'), /goes with --index avd/);
  });
});
