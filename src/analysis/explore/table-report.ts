import { bisectRight, max, quantile, tickStep } from 'd3-array';
import FlatQueue from 'flatqueue';
import { withSource } from '../../table/sources';
import type { Dataset } from '../dataset';
import { showRows } from '../lookup';
import type { Findings } from '../../core/findings';
import { isOutlier } from '../whole-table/findings';
import type { Measures } from '../whole-table/measures';
import { shorten } from './answers';
import { shadeByNumbers, type Shading } from './shading';

const MOST_LISTED = 100;
/** More cursors than this make the editor slow. */
const MOST_SELECTED = 2000;
const BINS = 40;

export interface RankedRow {
  row: number;
  label: string;
  /** A distance, a count, a score, or the size of the row's group. */
  value: number;
  outlier: boolean;
}

/** From `least` up to but not including `most`. The last bin has no `most`. */
export interface Bin {
  least: number;
  most?: number;
  count: number;
}

/** What the panel shows of a question about every row. */
export interface TableReport {
  findings: Findings;
  shading: Shading;
  /** The rows with the greatest values. */
  ranked: RankedRow[];
  /** Of each row's distance to its nearest. Empty where that was not measured. */
  histogram: Bin[];
}

export interface RowSelection extends Pick<TableReport, 'shading' | 'ranked'> {
  count: number;
  /** The first of the rows, for the editor to select. */
  rows: number[];
}

export interface Answered {
  dataset: Dataset;
  measures: Measures;
  findings: Findings;
}

export function reportOn(answered: Answered): TableReport {
  const { measures, findings } = answered;
  const values = valuesOf(answered);
  const grouped = findings.kind === 'duplicates';
  return {
    findings,
    shading: grouped
      ? twoShades(measures.values, (group) => group > 0, 'duplicates', 'other rows')
      : shadeByNumbers(values),
    ranked: rank(answered, values, (id) => values[id] >= 0),
    histogram: histogramOf(nearestOf(measures).filter((distance) => distance >= 0)),
  };
}

/** The rows whose nearest is in a range of distances, or else the outliers. */
export function selectRows(answered: Answered, range?: Omit<Bin, 'count'>): RowSelection {
  const values = valuesOf(answered);
  const tested = range ? nearestOf(answered.measures) : values;
  const holds = (value: number): boolean =>
    range
      ? value >= range.least && value < (range.most ?? Infinity)
      : isFlagged(answered.findings, value);
  const rows: number[] = [];
  let count = 0;
  tested.forEach((value, id) => holds(value) && count++ < MOST_SELECTED && rows.push(id + 1));
  return {
    count,
    rows,
    shading: twoShades(tested, holds, 'selected', 'other rows'),
    ranked: rank(answered, values, (id) => holds(tested[id])),
  };
}

/** What ranks each row. A group of duplicates is ranked by its size, through its first row. */
function valuesOf({ measures, findings }: Answered): Float64Array {
  if (findings.kind === 'join') return nearestOf(measures);
  if (findings.kind !== 'duplicates') return measures.values;
  const sizes = new Float64Array(measures.values.length).fill(NaN);
  const firstRows = new Int32Array(findings.groups + 1).fill(-1);
  measures.values.forEach((group, id) => {
    if (!(group > 0)) return;
    if (firstRows[group] < 0) sizes[(firstRows[group] = id)] = 0;
    sizes[firstRows[group]]++;
  });
  return sizes;
}

function nearestOf({ nearestDistances, width }: Measures): Float64Array {
  return width <= 1 ? nearestDistances : nearestDistances.filter((_, at) => at % width === 0);
}

function isFlagged(findings: Findings, value: number): boolean {
  return findings.kind === 'outliers' && isOutlier(value, findings.threshold);
}

function twoShades(
  values: Float64Array,
  holds: (value: number) => boolean,
  name: string,
  rest: string,
): Shading {
  const shades = new Uint8Array(values.length).map((_, id) => +holds(values[id]));
  return { shades, legend: { kind: 'categories', names: [name], rest } };
}

function rank(
  { dataset, findings }: Answered,
  values: Float64Array,
  listed: (id: number) => boolean,
): RankedRow[] {
  const greatest = new FlatQueue<number>();
  for (let id = 0; id < values.length; id++) {
    if (
      !listed(id) ||
      (greatest.length === MOST_LISTED && values[id] <= (greatest.peekValue() ?? 0))
    )
      continue;
    greatest.push(id, values[id]);
    if (greatest.length > MOST_LISTED) greatest.pop();
  }
  const ids = Array.from({ length: greatest.length }, () => greatest.pop() as number);
  const rows = ids.sort((a, b) => values[b] - values[a] || a - b).map((id) => id + 1);
  return withSource(dataset.source, (source) => showRows(source, dataset.table, rows)).map(
    ({ row, label }) => {
      const value = values[row - 1];
      return { row, label: shorten(label), value, outlier: isFlagged(findings, value) };
    },
  );
}

/** The last bin takes the long tail, which would otherwise squeeze the rest into one. */
function histogramOf(distances: Float64Array): Bin[] {
  if (distances.length === 0) return [];
  const bulk = quantile(distances, 0.98) || max(distances) || 1;
  const step = tickStep(0, bulk, BINS);
  const last = Math.floor(bulk / step) + 1;
  // Round edges, so that the range typed for a bin selects what the bin counts.
  const edges = Array.from({ length: last + 1 }, (_, i) => Number((i * step).toPrecision(6)));
  const bins: Bin[] = edges.map((least, i) => ({ least, most: edges[i + 1], count: 0 }));
  for (const distance of distances) bins[bisectRight(edges, distance) - 1].count++;
  return bins;
}
