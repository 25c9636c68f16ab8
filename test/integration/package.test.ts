import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, run, runNpm, temporaryFolder } from '../support/setup-tools';

const USE = `
const tree = buildTree(Float64Array.of(0, 0, 3, 4), 2);
nearestJoin('points.csv').then(({ rows }) => console.log(tree.nearest([3, 5], { k: 1 }).ids.join(), rows.join()));
`;

/** Installs the package into an empty project, and uses it in every way that it is offered. */
function useFrom(specifier: string) {
  const project = join(temporaryFolder(), 'a project é');
  mkdirSync(project);
  const files = {
    'package.json': '{}',
    'points.csv': 'name,x,y\na,0,0\nb,3,4\n',
    'imports.mjs': `import { buildTree, nearestJoin } from 'nearby';${USE}`,
    'requires.cjs': `const { buildTree, nearestJoin } = require('nearby');${USE}`,
    'typed.mts': `import { buildTree, nearestJoin } from 'nearby';${USE}\n// @ts-expect-error\ntree.nearest([0, 0], { k: 'ten' });`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
  runNpm(['install', '--prefer-offline', specifier], project);

  for (const script of ['imports.mjs', 'requires.cjs']) {
    assert.equal(run(process.execPath, [script], { cwd: project }), '1 2,1\n');
  }
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
  run(process.execPath, [require.resolve('typescript/bin/tsc'), ...flags, 'typed.mts'], {
    cwd: project,
  });
  const output = runNpm(
    ['exec', '--no', '--', 'nearby', 'query', 'points.csv', '--row', '1', '--json'],
    project,
  );
  assert.deepEqual(JSON.parse(output).neighbors, [{ row: 2, line: 3, distance: 5, label: 'b' }]);
}

describe('the npm package', () => {
  it('works from a tarball', () => {
    const folder = temporaryFolder();
    runNpm(['pack', '--pack-destination', folder], ROOT);
    useFrom(join(folder, readdirSync(folder)[0]));
  });

  it('builds itself and works from a git URL', function () {
    if (!existsSync(join(ROOT, '.git'))) this.skip();
    // A repository of the files as they are now, committed or not.
    const cwd = temporaryFolder();
    const names = run('git', [
      'ls-files',
      '-z',
      '--cached',
      '--others',
      '--exclude-standard',
    ]).split('\0');
    for (const name of names.filter((file) => file && existsSync(join(ROOT, file)))) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      cpSync(join(ROOT, name), join(cwd, name));
    }
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
    for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Snapshot']])
      run('git', args, { cwd });
    useFrom(`git+${pathToFileURL(cwd)}`);
  });
});
