import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, temporaryFolder } from '../setup-tools';

const BUNDLES = ['extension', 'worker', 'webview'];
const ASSETS = ['README.md', 'CHANGELOG.md', 'LICENSE', 'media/icon.png', 'media/walkthrough'];
const NPM_ONLY_KEYS = [
  'bin',
  'devDependencies',
  'exports',
  'files',
  'prettier',
  'scripts',
  'types',
];

/**
 * Builds the extension from source and packages it. It works in a folder of its own, which keeps
 * the library out of the .vsix and lets several runs share a checkout.
 */
export function packageExtension(vsix: string): void {
  const stage = temporaryFolder();
  run(process.execPath, ['esbuild.mjs', '--outdir', join(stage, 'dist'), ...BUNDLES]);
  for (const asset of ASSETS.filter((name) => existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, asset), join(stage, asset), { recursive: true });
  }
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const key of NPM_ONLY_KEYS) delete manifest[key];
  writeFileSync(join(stage, 'package.json'), JSON.stringify(manifest, null, 2));

  const flags = ['--no-dependencies', '--allow-missing-repository', '--no-rewrite-relative-links'];
  const vsce = require.resolve('@vscode/vsce/vsce');
  run(process.execPath, [vsce, 'package', ...flags, '--out', vsix], { cwd: stage });
}
