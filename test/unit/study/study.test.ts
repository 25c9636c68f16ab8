import assert from 'node:assert/strict';
import { grade } from '../../../src/analysis/study/accuracy';
import { conclude } from '../../../src/analysis/study/conclusion';
import { drawSample } from '../../../src/analysis/study/sample';
import { Stage } from '../../../src/analysis/study/stage';
import { studyIndex } from '../../../src/analysis/study/study';
import { studyTable } from '../../../src/analysis/study/study-table';
import { Cancelled } from '../../../src/core/errors';
import { buildPointIndex, rebuildIndex } from '../../../src/core/point-index';
import { buildTree } from '../../../src/core/tree';
import { bruteForce, rowsOf } from '../../support/brute-force';
import { POINT_SETS } from '../../support/point-sets';
import { forSeeds, pick, seededRandom } from '../../support/random';

const QUICK = { effort: 0.02 };
const indexOf = (set, size, dimension, metric = 'euclidean') =>
  buildPointIndex(POINT_SETS[set](seededRandom(1), size, dimension), dimension, metric);
const withoutTimes = ({ sweep }) =>
  JSON.stringify(sweep, (key, value) => (key === 'microseconds' ? undefined : value));

describe('a study', function () {
  this.timeout(0);

  for (const [set, dimension, metric] of [
    ['uniform', 2, 'euclidean'],
    ['uniform', 2, 'great-circle'],
    ['uniform', 24, 'cosine'],
    ['clustered', 3, 'minkowski:3'],
    ['equal', 2, 'standardized'],
    ['a grid of ties', 3, 'manhattan'],
    ['any magnitude', 2, 'euclidean'],
  ]) {
    it(`is plain data within ε on ${set} points in ${metric} distance`, () => {
      const study = studyIndex(indexOf(set, 600, dimension, metric), QUICK);
      assert.deepEqual(JSON.parse(JSON.stringify(study)), study);
      for (const { eps, cellBound, priority, depthFirst } of study.sweep.rows) {
        assert.ok(Math.max(priority.largestError, depthFirst.largestError) <= eps);
        assert.ok(eps === 0 ? cellBound === null : priority.mostCells <= cellBound);
      }
      assert.equal(study.structures.rows.length, 7);
      assert.ok(study.structures.rows.every(({ search }) => search.exactShare === 1));
      assert.equal(study.structures.rows.at(-1).search.points, study.structures.points);
      if (study.spaceTime) {
        assert.ok(study.spaceTime.rows.every(({ search }) => search.largestError <= 0.1));
      } else assert.match(study.notes.join(), /left out. An AVD/);
      const { header, rows } = studyTable(study);
      assert.equal(rows.length, 23 + (study.spaceTime?.rows.length ?? 0));
      assert.ok(rows.every((row) => row.length === header.length && !row.includes(undefined)));
    });
  }

  it('shows ε trading errors for visits, the same way for the same seed', () => {
    const index = indexOf('uniform', 3000, 8);
    const study = studyIndex(index, { ...QUICK, k: 3 });
    const [exact, loosest] = [study.sweep.rows[0].priority, study.sweep.rows.at(-1).priority];
    assert.ok(loosest.cells < exact.cells / 2 && loosest.meanRankError > 0);
    const rebuilt = rebuildIndex(index, { split: 'fair' }, () => {});
    assert.equal(withoutTimes(studyIndex(rebuilt, { ...QUICK, k: 3 })), withoutTimes(study));
    assert.notEqual(
      withoutTimes(studyIndex(index, { ...QUICK, k: 3, seed: 2 })),
      withoutTimes(study),
    );
  });

  it('says where it samples, and draws a curve of constant M·T² through the tree', () => {
    const { notes, spaceTime } = studyIndex(indexOf('uniform', 9000, 2), QUICK);
    assert.match(notes.join(), /AVDs used a sample of 600 of the 9,000 points/);
    const [{ bytes, search }] = spaceTime.rows;
    for (const point of spaceTime.curve) {
      const ratio = (point.bytes / bytes) * (point.microseconds / search.microseconds) ** 2;
      assert.ok(Math.abs(ratio - 1) < 1e-9);
    }
  });

  it('holds its queries out of the index, and draws no skipped row', () => {
    const values = Float64Array.from({ length: 50 }, (_, id) => (id % 5 ? id : NaN));
    const kept = Array.from(values).filter((x) => !Number.isNaN(x));
    const { points, queries } = drawSample(buildPointIndex(values, 1, 'euclidean'), 30, 10, 1);
    const drawn = [...points, ...queries.map(([x]) => x)];
    assert.deepEqual(
      drawn.sort((a, b) => a - b),
      kept,
    );
  });

  it('reports rising progress, and stops when cancelled', () => {
    const index = indexOf('uniform', 300, 2);
    const heard = [];
    studyIndex(index, QUICK, (_, fraction) => heard.push(fraction));
    assert.ok(heard.every((fraction, i) => fraction >= (heard[i - 1] ?? 0) && fraction <= 1));
    const cancel = (_, fraction) => {
      if (fraction > 0.8) throw new Cancelled();
    };
    assert.throws(() => studyIndex(index, QUICK, cancel), Cancelled);
  });

  it('names what it has no time for', () => {
    const notes = [];
    const expired = new Stage(() => {}, notes, -1, 1, 1);
    assert.deepEqual(expired.rows(['a', 'b', 'c'], String, String), ['a']);
    assert.deepEqual(notes, ['Left out as past the time allowed: b; c.']);
  });

  it('refuses too few points and bad options', () => {
    assert.throws(() => studyIndex(indexOf('uniform', 9, 2)), /at least 10 points/);
    const index = indexOf('uniform', 10, 2);
    assert.throws(() => studyIndex(index, { k: 101 }), /k from 1 to 100/);
    assert.throws(() => studyIndex(index, { effort: 0 }), /effort/);
    assert.throws(() => studyIndex(index, { seed: 0.5 }), /seed/);
  });
});

describe('grading', () => {
  it('agrees with brute force, with ties taking the best rank', () => {
    forSeeds(20, (random) => {
      const points = POINT_SETS[pick(random, ['uniform', 'a grid of ties'])](random, 60, 3);
      const query = POINT_SETS.uniform(random, 1, 3).map((x) => Math.round(4 * x) + 0.5);
      const all = bruteForce(rowsOf(points, 3), query, { k: 60 }).distances;
      const reported = all.filter(() => random() < 0.5).slice(0, 4);
      const exam = { tree: buildTree(points, 3), k: 4, queries: [query], truth: [all] };
      const errors = reported.map((distance, rank) => distance / all[rank] - 1);
      const ranks = reported.map((distance, rank) => Math.max(0, all.indexOf(distance) - rank));
      const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
      assert.deepEqual(grade(exam, [reported]), {
        meanError: mean(errors),
        largestError: Math.max(...errors),
        meanRankError: mean(ranks),
        largestRankError: Math.max(...ranks),
        exactShare: +(Math.max(...errors) === 0),
      });
    });
  });
});

describe('the conclusion', () => {
  const row = (eps, microseconds, points, exactShare) => ({
    eps,
    depthFirst: { microseconds, points, exactShare },
  });
  const exact = row(0, 31, 900, 1);

  it('recommends the fastest ε that is mostly exact', () => {
    const rows = [exact, row(0.5, 20, 600, 0.99), row(1, 10, 300, 0.94), row(2, 5, 100, 0.7)];
    assert.deepEqual(conclude(rows, 1), {
      recommendedEps: 1,
      conclusion:
        'ε = 1 is 3.1 times as fast here and exact for 94% of queries for the nearest row.',
    });
  });

  it('keeps exact search over a small gain, or one that only the clock saw', () => {
    const { recommendedEps, conclusion } = conclude(
      [exact, row(1, 29, 500, 1), row(2, 9, 890, 1)],
      5,
    );
    assert.equal(recommendedEps, 0);
    assert.match(conclusion, /^Keep exact search: it takes 31 µs/);
  });
});
