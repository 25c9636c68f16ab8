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
