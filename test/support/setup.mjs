// Installs node_modules when it is missing or behind the lock file, so it may import no package.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

function isInstalled([folder, { version, optional }]) {
  const manifest = `${folder}/package.json`;
  return !folder || optional || (existsSync(manifest) && readJson(manifest).version === version);
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.log('Installing the npm packages…');
  const install = 'npm install --include=dev --ignore-scripts --no-audit --no-fund';
  process.exitCode = spawnSync(install, { shell: true, stdio: 'inherit' }).status ?? 1;
}
