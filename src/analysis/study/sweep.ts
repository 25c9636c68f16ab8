import { lengthEps } from '../../core/avd/tolerance';
import { cellBound } from '../../core/search/priority';
import { gaugeOf, type Space } from '../../core/space';
import { measure, setExam } from './measure';
import { type Sample, treeOf } from './sample';
import type { Stage } from './stage';
import type { Section, SweepRow } from './types';

const EPSILONS = [0, 0.1, 0.25, 0.5, 1, 2, 5, 10];
const VALUES_PER_ROUND = 3e8;

/** What each ε costs and buys on the default tree. */
export function sweepEps(sample: Sample, stage: Stage, k: number): Section<SweepRow> {
  const tree = treeOf(sample, {}, stage.monitor);
  const exam = setExam(tree, sample.queries, k, VALUES_PER_ROUND * stage.scale, stage.monitor);
  const rows = stage.rows(
    EPSILONS,
    (eps) => `ε = ${eps}`,
    (eps, monitor) => ({
      eps,
      cellBound: k === 1 ? finiteBound(sample.space, eps) : null,
      priority: measure(
        tree,
        exam,
        { eps, traversal: 'priority' },
        monitor,
        stage.timingMilliseconds,
      ),
      depthFirst: measure(tree, exam, { eps }, monitor, stage.timingMilliseconds),
    }),
  );
  stage.retime(
    rows.map(({ eps, depthFirst }) => ({ searcher: tree, eps, result: depthFirst })),
    exam,
  );
  return { points: tree.data.ids.length, queries: exam.queries.length, rows };
}

/** The bound speaks of lengths, so on the sphere it takes the ε of the longest chord. */
function finiteBound({ metric, dimension }: Space, eps: number): number | null {
  const gauge = gaugeOf(metric);
  const bound = cellBound(dimension, gauge === 'length' ? eps : lengthEps(gauge, eps, 2));
  return Number.isFinite(bound) ? bound : null;
}
