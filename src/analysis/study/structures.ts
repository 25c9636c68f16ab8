import type { Monitor } from '../../core/monitor';
import type { Tree } from '../../core/tree';
import { SPLIT_RULES, STRATEGIES } from '../../core/tree-options';
import type { Exam } from './accuracy';
import { type Contender, measure, setExam } from './measure';
import { type Sample, treeOf } from './sample';
import type { Stage } from './stage';
import type { Section, StructureRow } from './types';

type Design = Pick<StructureRow, 'name' | 'strategy' | 'split'>;

const VALUES_PER_ROUND = 1.5e8;
const MOST_BUILDS = 5;

const DESIGNS: Design[] = [
  ...SPLIT_RULES.flatMap((split) =>
    STRATEGIES.map((strategy) => ({
      name: `${strategy === 'splits-only' ? 'kd-tree' : 'BBD'}, ${strategy}, ${split}`,
      strategy,
      split,
    })),
  ),
  { name: 'Plain scan', strategy: null, split: null },
];

/** Every kind of tree, and no tree at all, on the same points. */
export function compareStructures(sample: Sample, stage: Stage, k: number): Section<StructureRow> {
  const values = VALUES_PER_ROUND * stage.scale;
  const exam = setExam(treeOf(sample, {}, stage.monitor), sample.queries, k, values, stage.monitor);
  const contenders: Contender[] = [];
  const rows = stage.rows(
    DESIGNS,
    ({ name }) => name,
    ({ name, strategy, split }, monitor): StructureRow => {
      if (!strategy || !split) return { name, strategy, split, ...scanned(exam, stage, monitor) };
      const build = (): Tree => treeOf(sample, { strategy, split }, monitor);
      const tree = build();
      const { height, bytes } = tree.stats();
      const buildMilliseconds = warmBuildTime(tree, build, stage.timingMilliseconds);
      const search = measure(tree, exam, {}, monitor, stage.timingMilliseconds);
      contenders.push({ searcher: tree, eps: 0, result: search });
      return { name, strategy, split, buildMilliseconds, height, bytes, search };
    },
  );
  stage.retime(contenders, exam);
  return { points: exam.tree.data.ids.length, queries: exam.queries.length, rows };
}

/** A short first build is mostly the compiler's time, so it is repeated. */
function warmBuildTime(first: Tree, build: () => Tree, milliseconds: number): number {
  const times = [first.stats().buildMilliseconds];
  while (times.length < MOST_BUILDS && times[0] * times.length < 4 * milliseconds) {
    times.push(build().stats().buildMilliseconds);
  }
  return Math.min(...times);
}

/** Every query costs a scan the same, so a few of them tell its time. */
function scanned(exam: Exam, stage: Stage, monitor: Monitor): Omit<StructureRow, keyof Design> {
  const { coordinates } = exam.tree.data;
  const count = Math.ceil((VALUES_PER_ROUND * stage.scale) / 4 / coordinates.length);
  const few = { ...exam, queries: exam.queries.slice(0, count) };
  const search = measure(exam.tree, few, { traversal: 'scan' }, monitor, stage.timingMilliseconds);
  return { buildMilliseconds: 0, height: 0, bytes: coordinates.byteLength, search };
}
