import assert from 'node:assert/strict';
import { Inquiry } from '../../../src/worker/inquiry';
import { tasks } from '../../../src/worker/tasks';
import { bruteForce, minkowski, rowsOf } from '../../support/brute-force';
import { exportText, inlineRunner, inquire, recordsOf } from '../../support/inquiries';
import { POINT_SETS } from '../../support/point-sets';
import { forSeedsAsync, pick } from '../../support/random';
import { repeatLines } from '../../support/tables';

const POWERS = { euclidean: 2, manhattan: 1, chebyshev: Infinity };

/** A table full of ties, in which some rows have no point. */
function randomTable(random, set) {
  const rows = rowsOf(POINT_SETS[set](random, pick(random, [1, 4, 40, 330]), 2), 2);
  const usable = rows.map((_, id) => id === 0 || random() > 0.08);
  const beds = rows.map(() => Math.floor(random() * 10));
  const line = (id) => `r${id + 1},${usable[id] ? rows[id][0] : ''},${rows[id][1]},${beds[id]}`;
  return { rows, usable, beds, text: `name,x,y,beds\n${repeatLines(rows.length, line)}` };
}

function randomCase(random, { alone = false } = {}) {
  const set = pick(random, ['a grid of ties', 'a grid of ties', 'uniform', 'clustered', 'equal']);
  const first = randomTable(random, set);
  const second = alone || random() < 0.5 ? first : randomTable(random, set);
  const metric = pick(random, Object.keys(POWERS));
  const fewestBeds = alone ? 0 : pick(random, [0, 0, 5, 9, 99]);
  const mask = second.usable.map((usable, id) => usable && second.beds[id] >= fewestBeds);
  const p = POWERS[metric];
  const choices = { columns: ['x', 'y'], metric };
  return {
    first,
    // A distance that occurs, so that the boundary is tried.
    radius: pick(random, [0, minkowski(pick(random, first.rows), pick(random, second.rows), p)]),
    options: {
      choices,
      otherChoices: choices,
      other: second === first ? undefined : second.text,
      where: fewestBeds ? [`beds>=${fewestBeds}`] : [],
    },
    truthFor(id, query) {
      const exclude = second === first ? id : undefined;
      if (!first.usable[id]) return { ids: [], distances: [] };
      return bruteForce(second.rows, first.rows[id], { k: Infinity, p, mask, exclude, ...query });
    },
  };
}

describe('whole-table answers against brute force', () => {
  it('join', async () => {
    await forSeedsAsync(40, async (random) => {
      const { first, radius, options, truthFor } = randomCase(random);
      const question = {
        kind: 'join',
        k: pick(random, [1, 3, 12]),
        maxDistance: pick(random, [radius, undefined]),
      };
      const truths = first.rows.map((_, id) =>
        truthFor(id, { k: question.k, radius: question.maxDistance }),
      );
      const expected = truths.flatMap(({ ids, distances }, id) => {
        const pairs = ids.map((match, rank) => [
          rank + 1,
          match + 1,
          distances[rank],
          `r${match + 1}`,
        ]);
        return (pairs.length ? pairs : [['', '', '', '']]).map((pair) => `r${id + 1},${pair}`);
      });
      const written = recordsOf(await exportText(first.text, question, options)).map((record) =>
        ['name', 'neighbor_rank', 'neighbor_row', 'neighbor_distance', 'neighbor_name']
          .map((name) => record[name])
          .join(),
      );
      assert.deepEqual(written, expected);

      const { measures, findings } = await (await inquire(first.text, question, options)).answer();
      const rows = rowsOf(measures.nearestRows, measures.width).map((places) =>
        places.filter(Boolean),
      );
      assert.deepEqual(
        rows,
        truths.map(({ ids }) => ids.map((id) => id + 1)),
      );
      const nearest = truths
        .flatMap(({ distances }) => distances.slice(0, 1))
        .sort((a, b) => a - b);
      const { count, mean, median, rms, max } = findings.distances;
      assert.equal(count, nearest.length);
      if (count === 0) return;
      const average = (values) => values.reduce((sum, value) => sum + value) / values.length;
      assert.equal(max, nearest.at(-1));
      assert.equal(median, average([nearest[(count - 1) >> 1], nearest[count >> 1]]));
      assert.ok(Math.abs(mean - average(nearest)) < 1e-12);
      assert.ok(Math.abs(rms - Math.sqrt(average(nearest.map((d) => d * d)))) < 1e-12);
    });
  });

  it('count', async () => {
    await forSeedsAsync(30, async (random) => {
      const { first, radius, options, truthFor } = randomCase(random);
      const records = recordsOf(await exportText(first.text, { kind: 'count', radius }, options));
      assert.deepEqual(
        records.map((record) => record.neighbor_count),
        first.usable.map((usable, id) =>
          usable ? String(truthFor(id, { radius }).ids.length) : '',
        ),
      );
    });
  });

  it('duplicates', async () => {
    await forSeedsAsync(40, async (random) => {
      const { first, radius, options, truthFor } = randomCase(random, { alone: true });
      const tolerance = radius * pick(random, [1, 0.1]);
      const near = first.rows.map((_, id) => truthFor(id, { radius: tolerance }).ids);
      const expected = near.map(() => '');
      let groups = 0;
      near.forEach((ids, start) => {
        if (expected[start] || ids.length === 0) return;
        const members = new Set([start]);
        for (const member of members) for (const id of near[member]) members.add(id);
        groups++;
        for (const member of members) expected[member] = String(groups);
      });
      const text = await exportText(first.text, { kind: 'duplicates', tolerance }, options);
      assert.deepEqual(
        recordsOf(text).map((record) => record.duplicate_group),
        expected,
      );
    });
  });

  it('outliers', async () => {
    await forSeedsAsync(30, async (random) => {
      const { first, options, truthFor } = randomCase(random, { alone: true });
      const question = {
        kind: 'outliers',
        k: pick(random, [1, 6]),
        sigma: pick(random, [0.5, 1, 2.5]),
      };
      const average = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
      const scores = first.rows.map((_, id) => average(truthFor(id, { k: question.k }).distances));
      const known = scores.filter((score) => score >= 0);
      const deviation = Math.sqrt(average(known.map((score) => (score - average(known)) ** 2)));
      const threshold = average(known) + question.sigma * deviation + 1e-12;
      const records = recordsOf(await exportText(first.text, question, options));
      assert.deepEqual(
        records.map((record) => `${record.outlier_score} ${record.outlier}`),
        scores.map((score) => (score >= 0 ? `${score} ${score > threshold}` : ' ')),
      );
    });
  });
});

describe('dense duplicates', () => {
  /** A monitor is called once for each fixed amount of measuring, so its calls count the work. */
  async function workToGroup(text, tolerance) {
    let reports = 0;
    const runner = {
      ...inlineRunner,
      run: async (task, input) => tasks[task](input, () => reports++),
    };
    const question = { kind: 'duplicates', tolerance };
    const { findings } = await new Inquiry(
      runner,
      (await inquire(text, question)).pair,
      question,
    ).answer();
    return { groups: findings.groups, grouped: findings.grouped, cheap: reports < 40 };
  }

  it('cost far less than every pair, whether equal or only close', async () => {
    const expected = { groups: 1, grouped: 60_000, cheap: true };
    assert.deepEqual(await workToGroup(`x,y\n${repeatLines(60_000, () => '1,2')}`, 0), expected);
    const cloud = `x,y\n${repeatLines(60_000, (i) => `${i % 250},${Math.floor(i / 250)}`)}`;
    assert.deepEqual(await workToGroup(cloud, 100), expected);
  });
});
