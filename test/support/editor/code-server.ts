import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { format } from 'node:util';
import { onExit } from 'signal-exit';
import { installFromCondaForge, run } from '../setup-tools';
import { openChromium } from './chromium';
import type { Profile } from './profile';
import type { Runtime, WindowOptions } from './runtime';

const FLAGS = [
  '--bind-addr=127.0.0.1:0',
  '--auth=none',
  '--disable-getting-started-override',
  '--disable-proxy',
  '--disable-telemetry',
  '--disable-update-check',
  '--ignore-last-opened',
];

/** The workbench's own log lines, which arrive mixed with mocha's report. */
const WORKBENCH_LOG =
  /^(Resolv\w+ connection|Creating a socket|(Ignoring|Updating) .*builtin|\[(reconnection|Service Worker))/;

interface Server {
  /** The workspace's address. Each entry of `paths` tells the workbench of a file or folder. */
  address(paths?: Record<string, string>): string;
  stop(): void;
}

async function serve(prefix: string, profile: Profile, extraEnv = {}): Promise<Server> {
  // bin/code-server would take any node from the PATH and split arguments at spaces.
  const node = join(prefix, 'bin/node');
  const entry = [join(prefix, 'share/code-server/out/node/entry.js'), ...profile.flags];
  const env = {
    ...process.env,
    ...extraEnv,
    EXTENSIONS_GALLERY: '{}',
    XDG_CONFIG_HOME: join(profile.folder, 'config'),
    XDG_DATA_HOME: join(profile.folder, 'share'),
    // These would override the address, or hand the request to an editor that is already open.
    PORT: undefined,
    VSCODE_IPC_HOOK_CLI: undefined,
  };
  run(node, [...entry, '--install-extension', profile.vsix], { env });

  const tether = join(__dirname, 'tether.mjs');
  const child = spawn(node, [tether, ...entry, ...FLAGS, ...profile.trustFlags], {
    env,
    detached: true,
  });
  const stop = () => void child.stdin.destroy();
  onExit(stop);

  const base = await new Promise<URL>((resolve, reject) => {
    let log = '';
    const listen = (chunk: Buffer) => {
      log += chunk;
      const address = /HTTP server listening on (\S+)\s/.exec(log)?.[1];
      if (address) resolve(new URL(address));
    };
    child.stdout.on('data', listen);
    child.stderr.on('data', listen);
    child.on('close', () => reject(new Error(`code-server did not start:\n${log}`)));
  });

  function address(paths = {}): string {
    const payload = Object.entries(paths).map(([key, path]) => [
      key,
      `vscode-remote://${base.host}${path}`,
    ]);
    const query = { folder: profile.workspace, payload: JSON.stringify(payload) };
    return `${base}?${new URLSearchParams(query)}`;
  }
  return { address, stop };
}

export function codeServer(): Runtime {
  const prefix = installFromCondaForge('code-server', ['code-server>=4.100']);

  const openWindow = async (server: Server, options?: WindowOptions) => {
    const { page, close } = await openChromium(options);
    return { page, close: () => close().finally(server.stop) };
  };

  return {
    async show(profile, file) {
      const address = (await serve(prefix, profile)).address({ openFile: file });
      console.log(`VS Code is running at\n\n  ${address}\n\nPress Ctrl+C to stop it.`);
      const { default: open } = await import('open');
      await open(address).catch(() => console.log('Open that address in a browser.'));
    },

    async automate(profile, options) {
      const server = await serve(prefix, profile);
      const window = await openWindow(server, options);
      await window.page.goto(
        server.address(options.extension ? { extensionDevelopmentPath: options.extension } : {}),
      );
      return window;
    },

    async runHostSuite(profile, { extension, entry, env }) {
      const server = await serve(prefix, profile, env);
      const { page, close } = await openWindow(server);
      await page.exposeFunction('codeAutomationLog', (_level: string, args: unknown[]) => {
        if (!WORKBENCH_LOG.test(String(args[0]))) console.log(format(...args));
      });
      const address = server.address({
        extensionDevelopmentPath: extension,
        extensionTestsPath: entry,
      });
      const exitCode = await new Promise((resolve, reject) => {
        page.on('crash', () => reject(new Error('The browser crashed.')));
        page
          .exposeFunction('codeAutomationExit', resolve)
          .then(() => page.goto(address))
          .catch(reject);
      }).finally(close);
      if (exitCode !== 0) throw new Error('The extension host tests failed.');
    },
  };
}
