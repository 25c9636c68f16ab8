import { loadDataset } from '../../../src/analysis/dataset';
import { embeddingsCsv, pointsCsv } from '../rig/csv-files';
import { below, section } from '../rig/report';

export function* memory({ scale }) {
  const points = pointsCsv(1e6 * scale);
  const files: [string, string, string[]?][] = [
    ['2-D', points, ['x', 'y']],
    ['3-D', points],
    ['384-D', embeddingsCsv(2e4 * scale)],
  ];
  const rows = files.map(([name, path, columns]) => {
    const { table, index } = loadDataset({ kind: 'file', path }, { columns });
    const buffers = [table, index, index.tree]
      .flatMap(Object.values)
      .flatMap((value) => value?.buffer ?? []);
    const bytes = [...new Set(buffers)].reduce((sum, { byteLength }) => sum + byteLength, 0);
    const limit = 1.5 * 8 * index.tree.dimension + 24;
    return [name, below(bytes / table.rowCount, limit, 1), limit];
  });
  yield section(
    'The size of an index',
    'Every array that is kept for a file. The limit is 1.5 times the coordinates, plus 24.',
    ['Points', 'Bytes a row', 'Limit'],
    rows,
  );
}
