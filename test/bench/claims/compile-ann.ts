import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findProgram, installOnce, ROOT, run, temporaryFolder } from '../../support/setup-tools';

const PACKAGES = ['libann-dev', 'libann0'];

/** Unpacks Debian's ANN into the project, which needs no root, and gives the flags to use it. */
function unpackedAnn(): string[] {
  if (!findProgram('apt-get')) throw new Error('The claims need the ANN 1.1.2 library installed.');
  const folder = installOnce('claims-ann', PACKAGES, (cwd) => {
    mkdirSync(cwd, { recursive: true });
    run('apt-get', ['download', ...PACKAGES], { cwd });
    for (const archive of readdirSync(cwd)) run('dpkg', ['-x', archive, '.'], { cwd });
  });
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const libraries = join(folder, dirname(files.find((file) => file.endsWith('libann.so'))));
  return [`-I${folder}/usr/include`, `-L${libraries}`, `-Wl,-rpath,${libraries}`];
}

/** Returns the path of ann.cpp, compiled. */
export function compileAnn(): string {
  const program = join(temporaryFolder(), 'ann');
  const paths = existsSync('/usr/include/ANN') ? [] : unpackedAnn();
  run('g++', ['-O2', join(ROOT, 'test/bench/claims/ann.cpp'), ...paths, '-lann', '-o', program]);
  return program;
}
