import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Mocha from 'mocha';
import { PATIENCE_MS } from '../../support/editor/eventually';

/** Called by the extension host, which fails the run if this rejects. */
export async function run(): Promise<void> {
  const { files = [], ...options } = JSON.parse(process.env.NEARBY_HOST_TESTS ?? '{}');
  const mocha = new Mocha({ timeout: 2 * PATIENCE_MS, slow: 5000, failZero: true, ...options });
  const everyFile = readdirSync(__dirname)
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => join(__dirname, name));
  mocha.files = files.length > 0 ? files : everyFile;

  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error('Some tests failed, or none ran.');
}
