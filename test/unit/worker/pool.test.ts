import assert from 'node:assert/strict';
import { getPriority } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Cancelled, InputError } from '../../../src/core/errors';
import { sharedArray } from '../../../src/core/shared-array';
import { Pool } from '../../../src/worker/pool';

describe('the worker pool', function () {
  this.timeout(60_000);
  let pool;
  let gate;
  beforeEach(() => {
    pool = new Pool(join(__dirname, '../../fixtures/unruly-worker.cjs'), 2);
    gate = sharedArray(Int32Array, 2);
  });
  afterEach(() => pool.dispose());

  async function started(count) {
    while (Atomics.load(gate, 1) < count) await sleep(5);
  }

  function openGate() {
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
  }

  it('answers a lookup while long work fills every other thread, and stays bounded', async () => {
    const long = Array.from({ length: 6 }, () => pool.run('work', { gate }, { long: true }));
    await started(2);
    const quick = await Promise.all(Array.from({ length: 5 }, () => pool.run('thread')));
    assert.equal(Atomics.load(gate, 1), 2);
    openGate();
    assert.equal(new Set([...quick, ...(await Promise.all(long))]).size, 3);
  });

  it('lowers the priority of work that fills every core, and of nothing else', async function () {
    const usual = getPriority();
    if (process.platform !== 'linux' || usual === 19) this.skip();
    pool.polite = true;
    let reports = 0;
    const options = { long: true, onProgress: () => reports++ };
    const long = [1, 2].map(() => pool.run('work', { gate }, options));
    while (reports < 10) await sleep(20);
    assert.deepEqual([await pool.run('priority'), getPriority()], [usual, usual]);
    openGate();
    await Promise.all(long);
    assert.ok((await pool.run('priority', {}, { long: true })) > usual);
    assert.equal(await pool.run('priority'), usual);
  });

  it('reports progress, and cancels running and waiting work through the shared flag', async () => {
    const controller = new AbortController();
    const heard = [];
    const onProgress = ({ phase, fraction }) => (heard.push([phase, fraction]), controller.abort());
    const options = { long: true, signal: controller.signal, onProgress };
    const jobs = Array.from({ length: 3 }, () => pool.run('work', { gate }, options));
    await Promise.all(jobs.map((job) => assert.rejects(job, Cancelled)));
    assert.deepEqual(heard, [['Working', 0.5]]);
    assert.ok(await pool.run('thread', {}, { long: true }));
    assert.ok(Atomics.load(gate, 1) <= 2);
  });

  it('stops the threads of work that ignores the flag', async () => {
    const controller = new AbortController();
    const options = { long: true, signal: controller.signal };
    const jobs = [1, 2].map(() => pool.run('ignoreCancel', { gate }, options));
    await started(2);
    controller.abort();
    await Promise.all(jobs.map((job) => assert.rejects(job, Cancelled)));
    assert.ok(await pool.run('thread', {}, { long: true }));
  });

  it('carries an error’s kind across, and outlives a crash', async () => {
    await assert.rejects(
      pool.run('refuse'),
      (error) => error instanceof InputError && error.name === 'NoReading',
    );
    await assert.rejects(pool.run('overAllocate'), /array (length|buffer)/i);
    await assert.rejects(pool.run('crash'), /stopped unexpectedly \(exit code 7\)/);
    assert.ok(await pool.run('thread'));
  });

  it('leaves nothing running or waiting when disposed', async () => {
    const jobs = Array.from({ length: 3 }, () => pool.run('work', { gate }, { long: true }));
    pool.dispose();
    await Promise.all([...jobs, pool.run('thread')].map((job) => assert.rejects(job, Cancelled)));
  });
});
