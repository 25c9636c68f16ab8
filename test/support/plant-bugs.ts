// Plants one bug at a time in a copy of the source, and fails unless the unit tests catch each.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, temporaryFolder } from './setup-tools';

const BUGS: [what: string, file: string, right: string, wrong: string][] = [
  ['boxes prune too much', 'core/search/box-keys.ts', 'return 0.5 * (', 'return 0.51 * ('],
  ['windows end a band early', 'core/search/sift.ts', '* scale + 1;', '* scale;'],
  [
    'sketches are trusted to the last bit',
    'core/search/probe.ts',
    'key * (1 + 2 ** -10) + this.sketchMargin',
    'key',
  ],
  [
    'near ties go by their keys',
    'core/search/short-list.ts',
    'before * stretch + margin < key',
    'before < key',
  ],
  ['grafts keep their own sieves', 'core/build/graft.ts', '+= offsets.sieves', '+= 0'],
  ['planes prune ties', 'core/search/probe.ts', '* (1 + SLACK)', '* (1 - SLACK)'],
  [
    'ε widens the search',
    'core/search/nearest-collector.ts',
    'worst() / (1 + this.eps)',
    'worst() * (1 + this.eps)',
  ],
  [
    'ε is applied twice',
    'core/search/nearest-collector.ts',
    'worst() / (1 + this.eps)',
    'worst() / (1 + this.eps) ** 2',
  ],
  ['holes are solid', 'core/search/cell-queue.ts', '!hole || !facesHole', 'true'],
  ['ties go to the later row', 'core/search/long-list.ts', '- 1] < id', '- 1] > id'],
  ['long lists stay out of order', 'core/search/long-list.ts', 'this.finishByInsertion();', ''],
  ['equal points stay unsorted', 'core/build/builder.ts', 'this.points.sortIds(start, end);', ''],
  [
    'a hole goes to the wrong side',
    'core/build/builder.ts',
    '< cut ? high : cell',
    '< cut ? cell : high',
  ],
  ['a row counts itself', 'analysis/whole-table/measures.ts', '+(self && ', '+(false && '],
  [
    'rows start where they end',
    'table/scan.ts',
    'lines[rowCount++] = line',
    'lines[rowCount++] = lastLine',
  ],
  ['blank lines belong to rows', 'table/lines.ts', 'line <= lastLine', 'line <= lastLine + 1'],
  [
    'chunks lose count of lines',
    'table/text/chunks.ts',
    'firstLine += offsets.length',
    'firstLine += offsets.length - 1',
  ],
  ['parts lose tall rows', 'table/division.ts', 'push(rowCount + row)', 'push(row)'],
];

const copy = temporaryFolder();
for (const name of ['src', 'test', 'package.json', 'tsconfig.json']) {
  cpSync(join(ROOT, name), join(copy, name), { recursive: true });
}
symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');

function testsPass(file: string): boolean {
  const folders = file.startsWith('analysis') ? 'whole-table' : file.split('/')[0];
  const mocha = [
    require.resolve('mocha/bin/mocha.js'),
    '--require=tsx/cjs',
    '--bail',
    '--timeout=0',
  ];
  return (
    spawnSync(process.execPath, [...mocha, `test/unit/${folders}/*.test.ts`], {
      cwd: copy,
      timeout: 120_000,
    }).status === 0
  );
}

for (const layer of ['core/', 'table/', 'analysis/'])
  assert.ok(testsPass(layer), `The tests of ${layer} fail without a bug.`);
for (const [what, file, right, wrong] of BUGS) {
  const path = join(copy, 'src', file);
  const source = readFileSync(path, 'utf8');
  assert.ok(source.includes(right), `${file} no longer has "${right}".`);
  writeFileSync(path, source.replace(right, wrong));
  const missed = testsPass(file);
  writeFileSync(path, source);
  console.log(`${missed ? 'MISSED' : 'caught'}  ${what}`);
  if (missed) process.exitCode = 1;
}
