import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { CORES } from '../../../src/worker/pool';
import { CLI } from '../../support/cli';
import { installFromCondaForge, ROOT, run, temporaryFolder } from '../../support/setup-tools';

const PACKAGES = ['ann', 'nanoflann', 'pykdtree', 'scipy', 'pandas', 'scikit-learn'];
const compiled = new Map<string, string>();

export const WORKER = join(ROOT, 'dist/worker.js');
export const peerFile = (name: string) => join(ROOT, 'test/bench/peers', name);
export const nearby = (...args) => [process.execPath, CLI, ...args];
export const python = () => join(installFromCondaForge('peers', PACKAGES), 'bin/python');

/** Without the settings that hold numpy to an older processor. */
export const ALL_CORES = {
  ...process.env,
  OPENBLAS_CORETYPE: undefined,
  OPENBLAS_L2_SIZE: undefined,
};
export const ONE_THREAD = { ...ALL_CORES, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };

/** Compiles a C++ program against the peers, for this processor, and returns its path. */
export function compile(source: string, ...flags: string[]): string {
  const key = [source, ...flags].join();
  if (!compiled.has(key)) {
    const prefix = installFromCondaForge('peers', PACKAGES);
    const program = join(temporaryFolder(), 'peer');
    const paths = [`-I${prefix}/include`, `-L${prefix}/lib`, `-Wl,-rpath,${prefix}/lib`];
    run('g++', ['-std=c++17', '-O3', '-march=native', source, ...paths, ...flags, '-o', program]);
    compiled.set(key, program);
  }
  return compiled.get(key);
}

/** Bundled as the product is, since modules that are loaded one by one run slower. */
function bundled(name: string): string {
  const outfile = join(temporaryFolder(), 'contender.cjs');
  const define = { WORKER: JSON.stringify(WORKER) };
  buildSync({ entryPoints: [peerFile(name)], outfile, bundle: true, platform: 'node', define });
  return outfile;
}

export function commandOf(contender: string, dimension: number): string[] {
  if (contender.startsWith('nanoflann')) {
    const threads = contender.endsWith('all cores') ? CORES : 1;
    const flags = [`-DDIMENSION=${dimension}`, `-DTHREADS=${threads}`, '-pthread'];
    return [compile(peerFile('nanoflann.cpp'), ...flags)];
  }
  if (contender === 'nearby, all cores') return [process.execPath, bundled('workers.ts')];
  if (contender === 'ANN') return [compile(peerFile('ann.cpp'), '-lann')];
  return ['nearby', 'flatbush', 'static-kdtree'].includes(contender)
    ? [process.execPath, peerFile('contender.mjs'), contender]
    : [python(), peerFile('contender.py'), contender];
}

/** The fastest of some runs of a whole process, with its peak memory and what it printed. */
export function timeProcess(command: string[], runs: number) {
  const results = Array.from({ length: runs }, () => {
    const lines = run(python(), [peerFile('timed.py'), ...command], { env: ALL_CORES })
      .trim()
      .split('\n');
    const [seconds, megabytes] = lines.pop().split(' ').map(Number);
    return { seconds, megabytes, output: lines.join('\n') };
  });
  return results.sort((a, b) => a.seconds - b.seconds)[0];
}
