// Usage: node esbuild.mjs [--outdir FOLDER] [TARGET…]. With no target, it builds them all.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';

const { values, positionals } = parseArgs({
  options: { outdir: { type: 'string', default: 'dist' } },
  allowPositionals: true,
});
const { outdir } = values;

const node = { platform: 'node', target: 'node20', external: ['vscode'] };
const browser = { target: 'es2022', minify: true, jsx: 'automatic', jsxImportSource: 'preact' };

const TARGETS = {
  extension: (name) => bundle(name, 'src/extension.ts', node).then(copySample),
  worker: (name) => bundle(name, 'src/worker/main.ts', node),
  index: (name) => bundle(name, 'src/index.ts', node),
  cli: (name) => bundle(name, 'src/cli.ts', node),
  webview: (name) => bundle(name, 'webview/main.ts', browser),
  types: () => declareTypes('src/index.ts'),
};

const bundledPackageFolders = new Set();

async function bundle(name, entry, options) {
  const { metafile } = await build({
    ...options,
    entryPoints: { [name]: entry },
    outdir,
    bundle: true,
    metafile: true,
    logLevel: 'warning',
  });
  for (const { inputs } of Object.values(metafile.outputs)) {
    for (const [file, { bytesInOutput }] of Object.entries(inputs)) {
      const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0];
      if (folder && bytesInOutput > 0) bundledPackageFolders.add(folder);
    }
  }
}

function copySample() {
  copyFileSync('node_modules/vega-datasets/data/airports.csv', join(outdir, 'sample.csv'));
}

async function declareTypes(entry) {
  const { default: ts } = await import('typescript');
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const outDir = join(outdir, 'types');
  rmSync(outDir, { recursive: true, force: true });
  const { diagnostics, emitSkipped } = ts
    .createProgram([entry], {
      ...options,
      declaration: true,
      emitDeclarationOnly: true,
      noEmitOnError: true,
      outDir,
    })
    .emit();
  if (emitSkipped) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
}

function noticeFor(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  return [`${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
}

function writeNotices() {
  const notices = [...bundledPackageFolders].sort().map(noticeFor);
  const text = ['Nearby includes the following software.', ...notices].join('\n\n---\n\n');
  mkdirSync(outdir, { recursive: true });
  writeFileSync(join(outdir, 'THIRD-PARTY-NOTICES.txt'), `${text}\n`);
}

async function buildTarget(name) {
  try {
    if (!Object.hasOwn(TARGETS, name)) throw new Error(`Use ${Object.keys(TARGETS).join(', ')}.`);
    await TARGETS[name](name);
  } catch (error) {
    // esbuild has already printed its own errors.
    console.error(`Could not build ${name}. ${error.errors ? '' : error.message}`);
    process.exitCode = 1;
  }
}

await Promise.all((positionals.length > 0 ? positionals : Object.keys(TARGETS)).map(buildTarget));
writeNotices();
