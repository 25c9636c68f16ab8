import type { TableFile } from '../analysis/whole-table/pairing';
import type { TreeOptions } from '../core/tree-options';
import type { Runner } from './parts';
import type { Watch } from './pool';
import type { Described } from './tasks';

export function load(
  runner: Runner,
  file: TableFile,
  tree: TreeOptions,
  watch: Watch,
): Promise<Described> {
  return runner.run('load', { ...file, tree }, { ...watch, long: true });
}
