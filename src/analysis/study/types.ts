import type { Metric } from '../../core/metric';
import type { SplitRule, Strategy } from '../../core/tree-options';

export interface StudyOptions {
  /** How many neighbors each query finds: 1 by default, which is what the bound speaks of. */
  k?: number;
  /** Chooses the sample and the queries. */
  seed?: number;
  /** Scales the samples and the time allowed. 1 by default. */
  effort?: number;
}

/** Errors are reported / true − 1, in the reported unit, over every rank of every query. */
export interface Accuracy {
  meanError: number;
  largestError: number;
  /** How many more points are nearer than a neighbor than its place in the list says. */
  meanRankError: number;
  largestRankError: number;
  /** The share of queries whose distances are all the true ones. */
  exactShare: number;
}

/** Means for one query, unless named otherwise. */
export interface Measurement extends Accuracy {
  microseconds: number;
  nodes: number;
  /** Leaves that held points. */
  cells: number;
  mostCells: number;
  points: number;
}

export interface SweepRow {
  eps: number;
  /** ⌈1 + 6d/ε⌉^d. Null where there is none (ε = 0, k > 1) and where it is past 1e308. */
  cellBound: number | null;
  priority: Measurement;
  /** What lookups run, and so what the conclusion rests on. */
  depthFirst: Measurement;
}

interface Cost {
  name: string;
  buildMilliseconds: number;
  height: number;
  bytes: number;
  search: Measurement;
}

/** Searched exactly, depth first. The plain scan has no strategy and no split rule. */
export interface StructureRow extends Cost {
  strategy: Strategy | null;
  split: SplitRule | null;
}

/** The tree has no representatives. A diagram's time and bytes include the tree under it. */
export interface SpaceTimeRow extends Cost {
  representatives: number | null;
  cells: number;
}

export interface Section<Row> {
  /** How many points were indexed for this part, and how many others were its queries. */
  points: number;
  queries: number;
  rows: Row[];
}

export interface SpaceTime extends Section<SpaceTimeRow> {
  eps: number;
  /** Where M·T² equals the tree's, from the tree's memory to the largest diagram's. */
  curve: { bytes: number; microseconds: number }[];
}

/** Plain data that survives JSON. */
export interface Study {
  metric: Metric;
  dimension: number;
  /** All the index's points, of which each section may use a sample. */
  points: number;
  k: number;
  seed: number;
  sweep: Section<SweepRow>;
  structures: Section<StructureRow>;
  /** Null where no diagram can be built. A note says why. */
  spaceTime: SpaceTime | null;
  conclusion: string;
  /** 0 where no ε is worth its errors. */
  recommendedEps: number;
  /** What was sampled or left out, as sentences. */
  notes: string[];
  seconds: number;
}
