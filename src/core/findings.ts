import { type DistanceUnit, formatDistance } from './format-distance';
import type { Metric } from './metric';

/** Of the rows that have a value. With none, `count` is 0 and the rest are NaN. */
export interface Spread {
  count: number;
  mean: number;
  median: number;
  rms: number;
  max: number;
  /** The population standard deviation. */
  deviation: number;
}

/** The figures that sum up a question's answers. */
export type Findings = { rows: number } & (
  | { kind: 'join'; distances: Spread }
  | { kind: 'count'; counts: Spread; alone: number }
  | { kind: 'duplicates'; groups: number; grouped: number }
  | { kind: 'outliers'; scores: Spread; threshold: number; outliers: number }
);

/** The findings in a sentence or two. */
export function describeFindings(findings: Findings, metric: Metric, unit: DistanceUnit): string {
  const far = (distance: number): string => formatDistance(distance, metric, unit);
  const many = (count: number): string =>
    count.toLocaleString('en-US', { maximumFractionDigits: 2 });
  const ofRows = (count: number): string => `${many(count)} of ${many(findings.rows)} rows`;
  switch (findings.kind) {
    case 'join': {
      const { count, mean, median, rms, max } = findings.distances;
      if (count === 0) return 'No row has a match.';
      return `Matched ${ofRows(count)}. Distance to the nearest: mean ${far(mean)}, median ${far(median)}, RMS ${far(rms)}, maximum ${far(max)}.`;
    }
    case 'count': {
      const { mean, median, max } = findings.counts;
      return `Neighbors per row: mean ${many(mean)}, median ${many(median)}, maximum ${many(max)}. None for ${ofRows(findings.alone)}.`;
    }
    case 'duplicates':
      if (findings.groups === 0) return 'No duplicates.';
      return `Duplicates: ${ofRows(findings.grouped)}, in ${many(findings.groups)} ${findings.groups === 1 ? 'group' : 'groups'}.`;
    case 'outliers':
      if (findings.scores.count === 0) return 'No row has a neighbor.';
      return `Outliers: ${ofRows(findings.outliers)}, with a score past ${far(findings.threshold)}.`;
  }
}
