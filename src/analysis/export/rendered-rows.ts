import type { Monitor } from '../../core/monitor';
import { sharedArray } from '../../core/shared-array';
import { forEachRow } from '../../table/rows';
import { withSource } from '../../table/sources';
import type { Dataset } from '../dataset';
import type { Part } from '../whole-table/measures';
import { ByteWriter } from './byte-writer';
import type { CsvDialect } from './csv';
import { rowText } from './row-text';

/** A stretch of rows as they will be written, so that a row matched many times is read once. */
export interface RenderedRows {
  bytes: Uint8Array;
  /** Where each row starts, and where the last one ends. */
  starts: Uint32Array;
}

export function renderRows(
  { source, table }: Dataset,
  { from, to }: Part,
  dialect: CsvDialect,
  monitor: Monitor,
): RenderedRows {
  const starts = sharedArray(Uint32Array, to - from + 1);
  const writer = new ByteWriter(2 ** 20);
  const write = (cells: string[], row: number): void => {
    writer.text(rowText(table, cells, dialect));
    starts[row - from] = writer.length;
  };
  withSource(source, (opened) => forEachRow(opened, table, from + 1, to, write, monitor));
  const bytes = sharedArray(Uint8Array, writer.length);
  bytes.set(writer.finish());
  return { bytes, starts };
}
