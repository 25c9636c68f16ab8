import { dirname, join } from 'node:path';
import { finishTree, growTrunk } from '../../../src/core/build/build-tree-data';
import { Tree } from '../../../src/core/tree';
import { growBranches } from '../../../src/worker/load';
import { Pool } from '../../../src/worker/pool';
import { CLI } from '../../support/cli';
import { POINT_SETS } from '../../support/point-sets';
import { seededRandom } from '../../support/random';
import { validateTree } from '../../support/validate-tree';

describe('branches', () => {
  it('grow in shared memory on real threads', async () => {
    const points = POINT_SETS.clustered(seededRandom(2), 20_000, 5);
    const trunk = growTrunk(points, 5, {}, undefined, undefined, 3);
    const pool = new Pool(join(dirname(CLI), 'worker.js'), 3);
    const branches = await growBranches(pool, trunk, {}).finally(() => pool.dispose());
    validateTree(new Tree(finishTree(trunk, branches)), points, 5);
  });
});
