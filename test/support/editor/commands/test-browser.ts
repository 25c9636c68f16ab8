import { spawn } from 'node:child_process';
import { onExit } from 'signal-exit';
import { PATIENCE_MS } from '../eventually';

const args = process.argv.slice(2);
// Mocha would add a default pattern to the files that are named, not replace it.
const files = args.some((arg) => arg.endsWith('.ts')) ? [] : ['test/integration/browser/*.test.ts'];
const setup = ['--require=tsx/cjs', `--require=${require.resolve('../hooks')}`];
const limits = [`--timeout=${3 * PATIENCE_MS}`, '--slow=20000', '--fail-zero', '--exit'];

const mocha = spawn(
  process.execPath,
  [require.resolve('mocha/bin/mocha.js'), ...setup, ...limits, ...args, ...files],
  { stdio: 'inherit' },
);
onExit(() => void mocha.kill());
mocha.on('exit', (code) => (process.exitCode = code ?? 1));
