import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import {
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onExit } from 'signal-exit';
import which from 'which';
import { messageOf } from '../../src/core/errors';

export const ROOT = resolve(__dirname, '../..');
export const TOOLS = join(ROOT, '.tools');

/** Runs a program to its end and returns its stdout. A failure throws with all that it printed. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): string {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd: ROOT,
    maxBuffer: Infinity,
    ...options,
  });
  if (status === 0) return String(stdout);
  const output = error?.message ?? `${stdout ?? ''}${stderr ?? ''}`;
  throw new Error(`${[program, ...args].join(' ')} failed:\n${output}`);
}

/** Goes through npm's own script, because on Windows `npm` is a batch file. */
export function runNpm(args: string[], cwd: string): string {
  const script = process.env.npm_execpath;
  return script ? run(process.execPath, [script, ...args], { cwd }) : run('npm', args, { cwd });
}

export function findProgram(...names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;
}

/** An empty folder that lasts as long as this process. */
export function temporaryFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'nearby-')));
  onExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }), {
    alwaysLast: true,
  });
  return folder;
}

/** Fills .tools/`name` with `install`, unless it already holds these packages. */
export function installOnce(
  name: string,
  packages: string[],
  install: (folder: string) => void,
): string {
  const folder = join(TOOLS, name);
  const receipt = join(folder, 'installed.txt');
  const wanted = packages.join(' ');
  if (!existsSync(receipt) || readFileSync(receipt, 'utf8') !== wanted) {
    console.error(`Installing ${wanted} into ${folder}…`);
    rmSync(folder, { recursive: true, force: true });
    install(folder);
    writeFileSync(receipt, wanted);
  }
  return folder;
}

export function installFromCondaForge(name: string, packages: string[]): string {
  return installOnce(name, packages, (folder) => {
    const conda = findProgram('micromamba', 'mamba', 'conda');
    if (!conda) {
      throw new Error(
        `Installing ${packages.join(', ')} needs micromamba, mamba or conda on the PATH. ` +
          'See https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html',
      );
    }
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    run(conda, ['create', '--yes', '--quiet', '--prefix', folder, ...channel, ...packages]);
  });
}

/** Runs the body of an npm script, which ends with a plain message if it throws. */
export function runScript(main: () => Promise<void>): void {
  main().catch((error: unknown) => {
    console.error(messageOf(error));
    process.exit(1);
  });
}
