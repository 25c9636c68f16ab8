import type { Monitor } from '../../core/monitor';
import { narrowIndex } from '../../core/point-index';
import { ambiguousMark } from '../../table/cells/numbers';
import { AmbiguousNumber } from '../../table/errors';
import { settleByWholeColumns } from '../../table/late-marks';
import { lineOfRow } from '../../table/lines';
import { forEachRow } from '../../table/rows';
import { withSource } from '../../table/sources';
import type { Source, Table } from '../../table/types';
import type { Dataset } from '../dataset';
import { type Condition, parseConditions, testOf, unsettledColumns } from './conditions';

/**
 * The dataset, searching only the rows that meet every condition. They get a tree of their own, so
 * a search finds k of them at the same cost however rare they are.
 */
export function narrowDataset(dataset: Dataset, where: string[], monitor: Monitor): Dataset {
  const { table, index } = dataset;
  const conditions = parseConditions(where, table.names);
  if (conditions.length === 0) return { ...dataset, matching: undefined };
  const mask = withSource(dataset.source, (source) => {
    try {
      return maskOf(source, table, conditions, monitor);
    } catch (error) {
      if (!(error instanceof AmbiguousNumber)) throw error;
      const settled = { ...table, columns: structuredClone(table.columns) };
      settleByWholeColumns(source, settled, unsettledColumns(table, conditions), monitor);
      return maskOf(source, settled, conditions, monitor);
    }
  });
  return {
    ...dataset,
    matching: { ...narrowIndex(index, mask, monitor), where: where.join(' and ') },
  };
}

function maskOf(
  source: Source,
  table: Table,
  conditions: Condition[],
  monitor: Monitor,
): Uint8Array {
  const passes = testOf(table, conditions);
  const unsettled = unsettledColumns(table, conditions);
  const mask = new Uint8Array(table.rowCount);
  const visit = (cells: string[], row: number): void => {
    for (const column of unsettled) {
      const cell = cells[column] ?? '';
      if (/[.,]\d{3}/.test(cell) && ambiguousMark(cell, table.columns[column].unit))
        throw new AmbiguousNumber(cell, table.names[column], lineOfRow(table, row));
    }
    mask[row - 1] = +passes(cells);
  };
  forEachRow(source, table, 1, table.rowCount, visit, monitor);
  return mask;
}
