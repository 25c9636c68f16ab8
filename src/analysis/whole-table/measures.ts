import { linkPoints, type Links, startLinks } from '../../core/linking';
import type { Monitor } from '../../core/monitor';
import { gatherPoints, openIndex } from '../../core/point-index';
import { sharedArray } from '../../core/shared-array';
import type { NeighborTable } from '../../core/tree';
import { checkLimit } from '../../table/limits';
import { searchedIndex } from '../dataset';
import type { Pair } from './pairing';
import type { Question } from '../../core/questions';

/** What is known of each row, by row − 1. The arrays are shared, and threads fill parts of them. */
export interface Measures {
  /** A count, a group number or an outlier score. NaN where the row has none. */
  values: Float64Array;
  /** `width` nearest rows each, from 1, and their distances. 0 and NaN where there is none. */
  width: number;
  nearestRows: Int32Array;
  nearestDistances: Float64Array;
  links?: Links;
}

/** A stretch of rows or of positions, from `from` up to but not including `to`. */
export interface Part {
  from: number;
  to: number;
}

export function blankMeasures({ subject }: Pair, question: Question, width: number): Measures {
  const { kind } = question;
  const rows = subject.table.rowCount;
  checkLimit('values', rows * width, `Holding ${width} neighbors for each of ${rows} rows`);
  return {
    values: sharedArray(Float64Array, kind === 'join' ? 0 : rows).fill(NaN),
    width,
    nearestRows: sharedArray(Int32Array, rows * width),
    nearestDistances: sharedArray(Float64Array, rows * width).fill(NaN),
    links: kind === 'duplicates' ? startLinks(subject.index, question.tolerance) : undefined,
  };
}

/** Measures the rows at some positions of the subject's tree, which lie close together. */
export function measurePart(
  pair: Pair,
  question: Question,
  measures: Measures,
  { from, to }: Part,
  monitor: Monitor,
): void {
  const { index } = pair.subject;
  const ids = index.tree.ids.subarray(from, to);
  switch (question.kind) {
    case 'join':
      return void findNeighbors(pair, ids, question.k, question.maxDistance, measures, monitor);
    case 'count':
      return countNeighbors(pair, ids, question.radius, measures, monitor);
    case 'duplicates':
      return linkPoints(index, measures.links as Links, from, to, monitor);
    case 'outliers':
      return scoreOutliers(pair, ids, question.k, measures, monitor);
  }
}

/** The neighbors of some rows that have points. It also notes each one's nearest in `measures`. */
export function findNeighbors(
  { subject, searched, self }: Pair,
  ids: Int32Array,
  k: number,
  radius: number | undefined,
  { width, nearestRows, nearestDistances }: Measures,
  monitor: Monitor,
): NeighborTable {
  const options = { k, radius, excludeEach: self ? ids : undefined, monitor };
  const found = openIndex(searchedIndex(searched)).nearestBatch(
    gatherPoints(subject.index, ids),
    options,
  );
  const kept = Math.min(width, found.width);
  for (let i = 0; i < ids.length; i++) {
    for (let rank = 0; rank < kept && found.ids[i * found.width + rank] >= 0; rank++) {
      nearestRows[ids[i] * width + rank] = found.ids[i * found.width + rank] + 1;
      nearestDistances[ids[i] * width + rank] = found.distances[i * found.width + rank];
    }
  }
  return found;
}

/** What `findNeighbors` noted of some rows. */
export function neighborsNoted(
  { width, nearestRows, nearestDistances }: Measures,
  rows: Int32Array,
): NeighborTable {
  const ids = new Int32Array(rows.length * width);
  const distances = new Float64Array(ids.length);
  for (let i = 0, at = 0; i < rows.length; i++) {
    for (let from = rows[i] * width, end = from + width; from < end; from++, at++) {
      ids[at] = nearestRows[from] - 1;
      distances[at] = nearestDistances[from];
    }
  }
  return { ids, distances, width };
}

function countNeighbors(
  { subject, searched, self }: Pair,
  ids: Int32Array,
  radius: number,
  { values }: Measures,
  monitor: Monitor,
): void {
  const index = searchedIndex(searched);
  const counts = openIndex(index).countBatch(gatherPoints(subject.index, ids), radius, { monitor });
  for (let i = 0; i < ids.length; i++) {
    values[ids[i]] = counts[i] - +(self && index.positions[ids[i]] >= 0);
  }
}

function scoreOutliers(
  pair: Pair,
  ids: Int32Array,
  k: number,
  measures: Measures,
  monitor: Monitor,
): void {
  const { distances, width } = findNeighbors(pair, ids, k, undefined, measures, monitor);
  for (let i = 0; i < ids.length; i++) {
    let sum = 0;
    let count = 0;
    for (; count < width && distances[i * width + count] < Infinity; count++) {
      sum += distances[i * width + count];
    }
    measures.values[ids[i]] = sum / count;
  }
}
