import assert from 'node:assert/strict';
import { existsSync, linkSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeWhole } from '../../../src/worker/write-whole';
import { scratchFiles } from '../../support/tables';

describe('writing a file', () => {
  const write = scratchFiles();

  it('leaves the old file, and nothing else, when it fails halfway', async () => {
    const path = write('kept.csv', 'old');
    function* failing() {
      yield 'new';
      throw new Error('halfway');
    }
    await assert.rejects(writeWhole(path, failing(), []), /halfway/);
    assert.equal(readFileSync(path, 'utf8'), 'old');
    assert.deepEqual(readdirSync(dirname(path)), ['kept.csv']);
    await writeWhole(path, ['ne', 'w'], []);
    assert.equal(readFileSync(path, 'utf8'), 'new');
  });

  it('never replaces an input, under any name', async () => {
    const input = write('input.csv', 'mine');
    const alias = join(dirname(input), 'alias.csv');
    linkSync(input, alias);
    for (const path of [input, alias])
      await assert.rejects(writeWhole(path, ['x'], [input]), /is an input/);
    assert.equal(readFileSync(input, 'utf8'), 'mine');
  });

  it('names a missing folder and a full disk', async () => {
    const path = join(dirname(write('any.csv', '')), 'missing', 'out.csv');
    await assert.rejects(writeWhole(path, ['x'], []), /folder does not exist/);
    if (existsSync('/dev/full'))
      await assert.rejects(writeWhole('/dev/full', ['x'], []), /disk is full/);
  });
});
