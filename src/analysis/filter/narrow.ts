import type { Monitor } from '../../core/monitor';
import { narrowIndex } from '../../core/point-index';
import { forEachRow } from '../../table/rows';
import { withSource } from '../../table/sources';
import type { Dataset } from '../dataset';
import { parseConditions, testOf } from './conditions';

/**
 * The dataset, searching only the rows that meet every condition. They get a tree of their own, so
 * a search finds k of them at the same cost however rare they are.
 */
export function narrowDataset(dataset: Dataset, where: string[], monitor: Monitor): Dataset {
  const { table, index } = dataset;
  const conditions = parseConditions(where, table.names);
  if (conditions.length === 0) return { ...dataset, matching: undefined };
  const passes = testOf(table, conditions);
  const mask = new Uint8Array(table.rowCount);
  withSource(dataset.source, (source) =>
    forEachRow(
      source,
      table,
      1,
      table.rowCount,
      (cells, row) => (mask[row - 1] = +passes(cells)),
      monitor,
    ),
  );
  return {
    ...dataset,
    matching: { ...narrowIndex(index, mask, monitor), where: where.join(' and ') },
  };
}
