import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { runScript } from '../../setup-tools';
import { chooseRuntime } from '../choose-runtime';
import { Profile } from '../profile';

const HANG_MINUTES = 20;

runScript(async () => {
  const { values, positionals } = parseArgs({
    options: { grep: { type: 'string', short: 'g' }, bail: { type: 'boolean', short: 'b' } },
    allowPositionals: true,
  });
  const selection = { ...values, files: positionals.map((file) => resolve(file)) };
  const extension = resolve(__dirname, '../test-extension');
  const runtime = await chooseRuntime();

  setTimeout(() => {
    console.error(`The extension host gave no result in ${HANG_MINUTES} minutes.`);
    process.exit(1);
  }, HANG_MINUTES * 60_000).unref();

  await runtime.runHostSuite(new Profile(), {
    extension,
    entry: join(extension, 'suite.js'),
    env: { NEARBY_HOST_TESTS: JSON.stringify(selection) },
  });
});
