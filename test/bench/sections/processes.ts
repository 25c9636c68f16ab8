import assert from 'node:assert/strict';
import { createReadStream, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { csvFolder, pointsCsv } from '../rig/csv-files';
import { nearby, peerFile, python, timeProcess } from '../rig/peers';
import { section, times } from '../rig/report';

const pandas = (...args) => [python(), peerFile('pipeline.py'), ...args];
const HEADER = [
  'Nearby, s',
  'pandas and scipy, s',
  'Speed (2×)',
  'Nearby, MB',
  'pandas and scipy, MB',
];

const compared = (ours, theirs) => [
  ours.seconds,
  theirs.seconds,
  times(theirs.seconds / ours.seconds, 2),
  ours.megabytes,
  theirs.megabytes,
];

export function* csv({ scale }) {
  const rows = [1e6, 1e7].flatMap((size) => {
    const path = pointsCsv(size * scale);
    const ours = timeProcess(nearby('query', path, '--row', '1', '--json'), 3);
    const indexing = timeProcess(nearby('inspect', path), 3);
    const theirs = timeProcess(pandas('query', path), 3);
    const tenth = JSON.parse(ours.output).neighbors[9].distance;
    assert.ok(
      Math.abs(tenth - Number(theirs.output.split(' ').at(-1))) < 1e-9,
      'The answers differ.',
    );
    return Object.entries({ query: ours, inspect: indexing }).map(([command, run]) => [
      `${(size * scale).toLocaleString('en-US')}, \`${command}\``,
      ...compared(run, theirs),
      times(theirs.megabytes / run.megabytes, 2),
    ]);
  });
  yield section(
    'CSV to first answer',
    'Whole processes on all cores, for six columns. One exact `query` needs no tree and builds none, so `inspect`, which does, is shown too. scipy builds its tree.',
    ['Rows', ...HEADER, 'Less memory (2×)'],
    rows,
  );
}

/** Its header, its length and the sum of its matched rows. */
async function digestOf(path: string) {
  const digest = { header: '', lines: 0, rows: 0 };
  for await (const line of createInterface({ input: createReadStream(path) })) {
    if (digest.lines++ === 0) digest.header = line;
    else digest.rows += Number(line.split(',', 8)[7]);
  }
  rmSync(path);
  return digest;
}

export async function* joins({ scale }) {
  const [large, small] = [1e6, 1e5].map((size) => pointsCsv(size * scale));
  const output = join(csvFolder, 'joined.csv');
  const rows = [];
  for (const [name, other, k] of [
    ['1M rows to themselves, k = 10', large, '10'],
    ['1M rows to 100,000, k = 1', small, '1'],
  ]) {
    const ours = timeProcess(nearby('join', large, other, '-k', k, '-o', output), 1);
    const digest = await digestOf(output);
    const theirs = timeProcess(pandas('join', large, other, k, output), 1);
    assert.deepEqual(await digestOf(output), digest);
    rows.push([name, ...compared(ours, theirs)]);
  }
  yield section(
    'Joins',
    'Whole processes on all cores, file to file, one run each.',
    ['Join', ...HEADER],
    rows,
  );
}
