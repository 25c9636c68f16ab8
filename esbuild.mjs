import { build } from 'esbuild';

const common = { bundle: true, outdir: 'dist', logLevel: 'warning' };

const results = await Promise.allSettled([
  ...Object.entries({
    extension: 'src/extension.ts',
    worker: 'src/worker/main.ts',
    index: 'src/index.ts',
    cli: 'src/cli.ts',
  }).map(([name, entry]) =>
    build({
      ...common,
      entryPoints: { [name]: entry },
      platform: 'node',
      target: 'node20',
      external: ['vscode'],
    }),
  ),
  build({ ...common, entryPoints: { webview: 'webview/main.ts' }, target: 'es2022', minify: true }),
]);

if (results.some(({ status }) => status === 'rejected')) process.exitCode = 1;
