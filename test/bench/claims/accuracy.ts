import { figure, percent } from '../../../src/analysis/study/figures';
import { measure, setExam } from '../../../src/analysis/study/measure';
import { treeOf } from '../../../src/analysis/study/sample';
import { unmonitored } from '../../../src/core/monitor';
import { cellBound } from '../../../src/core/search/priority';
import { type Finding, marked, table, verdictOn } from './page';
import type { NamedSample } from './sets';

const EPSILONS = [0.1, 1, 3, 10];
const TIMES_BELOW = 10;
export const VALUES_PER_ROUND = 1e8;

function sweep(sample: NamedSample, bucketSize: number | undefined) {
  const tree = treeOf(sample, { bucketSize }, unmonitored);
  const exam = setExam(tree, sample.queries, 1, VALUES_PER_ROUND, unmonitored);
  const { leaves, emptyLeaves } = tree.stats();
  const runs = EPSILONS.map((eps) => {
    const result = measure(tree, exam, { eps, traversal: 'priority' }, unmonitored, 0);
    const bound = cellBound(sample.space.dimension, eps);
    return {
      ...result,
      eps,
      bound,
      name: `${sample.name} at ε = ${eps}`,
      errorIsSmall: result.meanError * TIMES_BELOW <= eps,
      cellsAreFew: result.mostCells * TIMES_BELOW <= bound,
      boundIsIdle: bound >= leaves - emptyLeaves,
    };
  });
  return { name: sample.name, queries: exam.queries.length, runs };
}

/** Real error against ε, and cells visited against the bound. */
export function tryAccuracy(samples: NamedSample[]): Finding[] {
  const buckets = [
    { label: 'the default buckets', sweeps: samples.map((sample) => sweep(sample, undefined)) },
    { label: 'one point a leaf', sweeps: samples.map((sample) => sweep(sample, 1)) },
  ];
  const columns = EPSILONS.map((eps) => `ε = ${eps}`);
  const runs = buckets.flatMap(({ sweeps }) => sweeps.flatMap((set) => set.runs));
  const verdicts = (claim: string, key: 'errorIsSmall' | 'cellsAreFew') =>
    buckets.map(({ label, sweeps }) => ({
      claim: `${claim}, with ${label}`,
      verdict: verdictOn(
        sweeps.flatMap((set) => set.runs.map((run) => ({ name: run.name, holds: run[key] }))),
        'runs',
      ),
    }));
  const promise = runs.map(({ name, largestError, eps }) => ({ name, holds: largestError <= eps }));
  return [
    {
      title: 'Real error',
      verdicts: [
        { claim: 'No error is above ε', verdict: verdictOn(promise, 'runs') },
        ...verdicts(`Mean error is at least ${TIMES_BELOW} times below ε`, 'errorIsSmall'),
      ],
      body: buckets.flatMap(({ label, sweeps }) => [
        `ε over the mean error of priority search with ${label}, and the share of exact answers:`,
        table(
          ['Set', 'Queries', ...columns],
          sweeps.map(({ name, queries, runs }) => [
            name,
            queries,
            ...runs.map(
              (run) =>
                `${marked(run.eps / run.meanError, run.errorIsSmall)} (${percent(run.exactShare)})`,
            ),
          ]),
        ),
      ]),
    },
    {
      title: 'Cells visited',
      verdicts: verdicts(
        `Every query stays ${TIMES_BELOW} times below ⌈1 + 6d/ε⌉^d cells`,
        'cellsAreFew',
      ),
      body: [
        `The bound is exceeded in ${runs.filter((run) => run.mostCells > run.bound).length} of ` +
          `${runs.length} runs. In ${runs.filter((run) => run.boundIsIdle).length} it says nothing, ` +
          'since the whole tree has no more cells than it allows.',
        ...buckets.flatMap(({ label, sweeps }) => [
          `Mean cells / most cells / the bound, with ${label}:`,
          table(
            ['Set', ...columns],
            sweeps.map(({ name, runs }) => [
              name,
              ...runs.map(
                (run) =>
                  `${figure(run.cells)} / ${marked(run.mostCells, run.cellsAreFew)} / ${figure(run.bound)}`,
              ),
            ]),
          ),
        ]),
      ],
    },
  ];
}
