import type { Monitor } from '../../core/monitor';
import { openIndex, pointOf } from '../../core/point-index';
import { readRows } from '../../table/rows';
import { withSource } from '../../table/sources';
import { type Dataset, searchedIndex } from '../dataset';
import { type CsvDialect, csvLine, numberText } from '../export/csv';
import { headerLine, rowText } from '../export/row-text';
import type { Target } from '../lookup';
import { type Search, treeQuery } from './answers';

const ROWS_PER_BLOCK = 2000;

/** Every neighbor of every target, as blocks of text: its own cells, then how it was found. */
export function* resultsCsv(
  dataset: Dataset,
  targets: Target[],
  search: Search,
  dialect: CsvDialect,
  monitor: Monitor,
): Generator<string> {
  const { source, table, index } = dataset;
  const distanceName = index.space.metric === 'great-circle' ? 'distance_km' : 'distance';
  yield headerLine(table, ['query', 'rank', 'row', distanceName], dialect);
  for (const [done, target] of targets.entries()) {
    if ('row' in target && !pointOf(index, target.row - 1)) continue;
    const { point, options } = treeQuery(dataset, target, search);
    const { ids, distances } = openIndex(searchedIndex(dataset)).nearest(point, options);
    const query = nameOf(target);
    for (let from = 0; from < ids.length; from += ROWS_PER_BLOCK) {
      monitor('Writing', (done + from / ids.length) / targets.length);
      const rows = ids.slice(from, from + ROWS_PER_BLOCK).map((id) => id + 1);
      const lines = withSource(source, (opened) => readRows(opened, table, rows)).map(
        (cells, i) => {
          const added = [
            query,
            String(from + i + 1),
            String(rows[i]),
            numberText(distances[from + i], dialect),
          ];
          return rowText(table, cells, dialect) + dialect.delimiter + csvLine(added, dialect);
        },
      );
      yield lines.join('');
    }
  }
}

function nameOf(target: Target): string {
  if ('row' in target) return `row ${target.row}`;
  return `at ${'at' in target ? target.at : target.values.join(', ')}`;
}
