import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

/** The built command line, since its workers are a bundle of their own. */
export const CLI = join(__dirname, '../../dist/cli.js');

export function nearby(...args: string[]) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', maxBuffer: 2 ** 28 });
}
