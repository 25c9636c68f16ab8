import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describeDataset, loadDataset, skippedRows } from '../../src/analysis/dataset';
import { unmonitored } from '../../src/core/monitor';
import { loadTable } from '../../src/table/load';
import { planTable } from '../../src/table/plan';
import { withSource, type SourceSpec } from '../../src/table/sources';
import type { Choices } from '../../src/table/types';

type Content = string | Uint8Array;
export type Options = Choices & { name?: string };

export function specOf(content: Content, name = 'points.csv'): SourceSpec {
  return { kind: 'bytes', name, bytes: Buffer.from(content) };
}

export function planOf(content: Content, options: Options = {}) {
  return withSource(specOf(content, options.name), (source) => planTable(source, options));
}

export function datasetOf(content: Content, options: Options = {}) {
  return loadDataset(specOf(content, options.name), options);
}

/** Each row's point, or null where it was skipped. */
export function pointsOf(content: Content, options: Options = {}) {
  const { table, values } = withSource(specOf(content, options.name), (source) =>
    loadTable(source, options, unmonitored),
  );
  return Array.from({ length: table.rowCount }, (_, id) => {
    const point = Array.from(values.subarray(id * table.dimension, (id + 1) * table.dimension));
    return Number.isNaN(point[0]) ? null : point;
  });
}

/** Such as "lat,lon great-circle". */
export function readingOf(content: Content, options: Options = {}) {
  const { columns, metric } = describeDataset(datasetOf(content, options));
  return `${columns.join()} ${metric}`;
}

export function reasonsOf(content: Content, options: Options = {}) {
  return skippedRows(datasetOf(content, options), 0, 100).map(({ reason }) => reason);
}

/** Gives the enclosing suite a folder, and returns a function that writes a file into it. */
export function scratchFiles() {
  let folder: string;
  before(() => (folder = mkdtempSync(join(tmpdir(), 'nearby é '))));
  after(() => rmSync(folder, { recursive: true }));
  return (name: string, content: Content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}

export function repeatLines(count: number, line: (i: number) => string) {
  return Array.from({ length: count }, (_, i) => `${line(i)}\n`).join('');
}
