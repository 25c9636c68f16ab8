export { studyIndex } from './analysis/study/study';
export { studyTable } from './analysis/study/study-table';
export type { Study, StudyOptions } from './analysis/study/types';
export { type Avd, type AvdBatchOptions, type AvdQueryOptions, buildAvd } from './core/avd/avd';
export type { AvdStats } from './core/avd/avd-data';
export type { AvdOptions } from './core/avd/avd-options';
export { type AvdCell, avdCellsInView } from './core/avd/cells-in-view';
export type { Box } from './core/box';
export { Cancelled, InputError } from './core/errors';
export type { Metric } from './core/metric';
export { buildIndex, type MetricIndex } from './core/metric-index';
export type { Monitor } from './core/monitor';
export type { SearchStep } from './core/search/priority';
export type { QueryStats } from './core/search/probe';
export type { QueryOptions } from './core/search/query';
export {
  type BatchOptions,
  buildTree,
  type Neighbors,
  type NeighborTable,
  type Tree,
  type TreeNode,
} from './core/tree';
export type { TreeStats } from './core/tree-data';
export type { TreeOptions } from './core/tree-options';
export type { Answer, LookupQuery, Neighbor, Target } from './analysis/lookup';
export { openTable, type OpenTable } from './analysis/open-table';
export type { Findings, Spread } from './core/findings';
export type { Choices } from './table/types';
export {
  countWithin,
  findDuplicates,
  findOutliers,
  nearestJoin,
  type TableOptions,
  type TwoTableOptions,
} from './worker/library';
