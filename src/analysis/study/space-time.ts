import { Avd } from '../../core/avd/avd';
import { DEFAULT_AVD_EPS } from '../../core/avd/avd-options';
import { buildIndexAvd } from '../../core/avd/build-avd-data';
import { type Contender, measure, setExam } from './measure';
import { type Sample, treeOf } from './sample';
import type { Stage } from './stage';
import type { SpaceTime, SpaceTimeRow } from './types';

/** Smallest diagram first, so that running out of time drops the largest. Null is the tree. */
const REPRESENTATIVES = [null, 64, 32, 16, 8, 4, 2, 1];
const MOST_MEGABYTES = 48;
const VALUES_PER_ROUND = 5e7;
const CURVE_POINTS = 24;

const nameOf = (t: number | null): string => (t === null ? 'BBD-tree' : `AVD, t = ${t}`);

/** Memory against query time for the tree and for diagrams over t, all at one ε and k = 1. */
export function tradeSpaceForTime(sample: Sample, stage: Stage): SpaceTime {
  const eps = DEFAULT_AVD_EPS;
  const tree = treeOf(sample, {}, stage.monitor);
  const index = { space: sample.space, tree: tree.data };
  const exam = setExam(tree, sample.queries, 1, VALUES_PER_ROUND * stage.scale, stage.monitor);
  const maxMegabytes = Math.ceil(MOST_MEGABYTES * Math.min(1, stage.scale));
  const contenders: Contender[] = [];
  const rows = stage.rows(REPRESENTATIVES, nameOf, (representatives, monitor) => {
    const searcher =
      representatives === null
        ? tree
        : new Avd(buildIndexAvd(index, { eps, representatives, maxMegabytes }, monitor));
    const { buildMilliseconds, height, bytes, leaves: cells } = searcher.stats();
    const search = measure(searcher, exam, { eps }, monitor, stage.timingMilliseconds);
    contenders.push({ searcher, eps, result: search });
    const name = nameOf(representatives);
    return { name, representatives, buildMilliseconds, height, bytes, cells, search };
  });
  stage.retime(contenders, exam);
  const points = tree.data.ids.length;
  return { points, queries: exam.queries.length, eps, rows, curve: curveThrough(rows) };
}

/** Theory fixes M·T² only up to a constant, which the first row supplies. */
function curveThrough(rows: SpaceTimeRow[]): SpaceTime['curve'] {
  const [{ bytes, search }] = rows;
  const widest = Math.max(...rows.map((row) => row.bytes)) / bytes;
  return Array.from({ length: CURVE_POINTS }, (_, i) => {
    const growth = widest ** (i / (CURVE_POINTS - 1));
    return { bytes: bytes * growth, microseconds: search.microseconds / Math.sqrt(growth) };
  });
}
