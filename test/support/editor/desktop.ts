import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  downloadAndUnzipVSCode,
  resolveCliPathFromVSCodeExecutablePath,
  runTests,
} from '@vscode/test-electron';
import { _electron as electron } from 'playwright-core';
import { messageOf } from '../../../src/core/errors';
import { findProgram, run, TOOLS } from '../setup-tools';
import type { Profile } from './profile';
import type { Runtime } from './runtime';

const FLAGS = ['--skip-welcome', '--skip-release-notes'];

function findInstalled(): string | undefined {
  const launcher = findProgram('code');
  const besideLauncher = launcher
    ? ['code', 'Code.exe'].map((name) => resolve(realpathSync(launcher), '../..', name))
    : [];
  const onMac = ['Code', 'Electron'].map(
    (name) => `/Applications/Visual Studio Code.app/Contents/MacOS/${name}`,
  );
  return [...besideLauncher, ...onMac].find((path) => existsSync(path));
}

async function download(): Promise<string> {
  const cachePath = join(TOOLS, 'vscode');
  mkdirSync(cachePath, { recursive: true });
  try {
    return await downloadAndUnzipVSCode({ cachePath });
  } catch (error) {
    throw new Error(
      `VS Code was not found and could not be downloaded (${messageOf(error)}). ` +
        'Install it from https://code.visualstudio.com, or set NEARBY_VSCODE to its executable.',
      { cause: error },
    );
  }
}

export async function desktop(): Promise<Runtime> {
  const executable = process.env.NEARBY_VSCODE ?? findInstalled() ?? (await download());
  // Inherited from a terminal inside VS Code, this would start the editor as plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;

  function runCli(profile: Profile, args: string[]): void {
    // On Windows the command line is a batch file, which only a shell can run.
    const shell = process.platform === 'win32';
    const quote = (word: string) => (shell ? `"${word}"` : word);
    const cli = resolveCliPathFromVSCodeExecutablePath(executable);
    run(quote(cli), [...profile.flags, ...args].map(quote), { shell });
  }

  /** Returns the arguments that open the profile's workspace. */
  function install(profile: Profile): string[] {
    runCli(profile, ['--install-extension', profile.vsix]);
    return [profile.workspace, ...profile.flags, ...profile.trustFlags, ...FLAGS];
  }

  return {
    async show(profile, file) {
      run(executable, [file, ...install(profile)]);
    },

    async automate(profile, { flags, viewport, extension }) {
      const beside = extension ? [`--extensionDevelopmentPath=${extension}`] : [];
      const args = [...install(profile), '--no-sandbox', ...beside, ...flags];
      const application = await electron.launch({ executablePath: executable, args });
      const page = await application.firstWindow();
      await page.setViewportSize(viewport);
      return { page, close: () => application.close() };
    },

    async runHostSuite(profile, { extension, entry, env }) {
      await runTests({
        vscodeExecutablePath: executable,
        launchArgs: install(profile),
        extensionDevelopmentPath: extension,
        extensionTestsPath: entry,
        extensionTestsEnv: env,
      });
    },
  };
}
