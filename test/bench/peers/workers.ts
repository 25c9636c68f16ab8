// Nearby's build on all cores, run as: workers.ts POINTS QUERIES DIMENSION build
// As in the editor, the threads are running already and the points lie in shared memory.
import { readFileSync } from 'node:fs';
import { finishTree, growTrunk } from '../../../src/core/build/build-tree-data';
import { countingIds } from '../../../src/core/morton';
import { sharedCopy } from '../../../src/core/shared-array';
import { growBranches } from '../../../src/worker/load';
import { CORES, Pool } from '../../../src/worker/pool';

declare const WORKER: string;

const bytes = readFileSync(process.argv[2]);
const points = new Float64Array(bytes.buffer, bytes.byteOffset, bytes.length / 8);
const dimension = Number(process.argv[4]);
const idLimit = points.length / dimension;

async function timeBuild(pool: Pool): Promise<number> {
  const coordinates = sharedCopy(points);
  const numbering = { ids: sharedCopy(countingIds(idLimit)), idLimit };
  const start = performance.now();
  const trunk = growTrunk(coordinates, dimension, {}, undefined, numbering, CORES);
  finishTree(trunk, await growBranches(pool, trunk, {}));
  return (performance.now() - start) / 1000;
}

void (async () => {
  const pool = new Pool(WORKER);
  const seconds = [];
  for (let run = 0; run < 4; run++) seconds.push(await timeBuild(pool));
  pool.dispose();
  console.log('build', Math.min(...seconds.slice(1)), 0);
})();
