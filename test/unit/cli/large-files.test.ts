import assert from 'node:assert/strict';
import { bruteForce } from '../../support/brute-force';
import { nearby } from '../../support/cli';
import { seededRandom } from '../../support/random';
import { repeatLines, scratchFiles } from '../../support/tables';

describe('a file that threads read together', () => {
  const write = scratchFiles();
  const random = seededRandom(4);
  const rows = Array.from({ length: 200_000 }, () => [1, 2, 3].map(() => 100 * random() ** 3));
  const csvOf = (nameOf) =>
    `name,x,y,z\n${repeatLines(rows.length, (i) => `${nameOf(i)},${rows[i]}`)}`;
  const expected = bruteForce(rows, rows.at(-1), { exclude: rows.length - 1 });

  it('gives the true neighbors, with a tree or without, wherever the cuts fall', () => {
    const names = [(i) => `p${i}`, (i) => `"p${i}\n1,2,3,4\n"`];
    for (const [i, flags] of [[], ['--eps', '1e-12']].entries()) {
      const path = write(`large-${i}.csv`, csvOf(names[i]));
      const { stdout } = nearby('query', path, '--row', `${rows.length}`, '--json', ...flags);
      const { neighbors } = JSON.parse(stdout);
      const ids = neighbors.map(({ row }) => row - 1);
      assert.deepEqual({ ids, distances: neighbors.map(({ distance }) => distance) }, expected);
    }
  });

  it('is joined to by its true nearest rows', () => {
    const queries = Array.from({ length: 5 }, () => [1, 2, 3].map(() => 100 * random()));
    const asking = write('asking.csv', `x,y,z\n${queries.join('\n')}\n`);
    const { stdout } = nearby(
      'join',
      asking,
      write(
        'large.csv',
        csvOf((i) => `p${i}`),
      ),
    );
    assert.deepEqual(
      stdout
        .trim()
        .split('\n')
        .slice(1)
        .map((line) => line.split(',')[4] - 1),
      queries.map((query) => bruteForce(rows, query, { k: 1 }).ids[0]),
    );
  });
});
