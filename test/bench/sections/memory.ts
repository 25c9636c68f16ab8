import { bytesHeldBy, loadDataset } from '../../../src/analysis/dataset';
import { embeddingsCsv, pointsCsv } from '../rig/csv-files';
import { below, section } from '../rig/report';

export function* memory({ scale }) {
  const points = pointsCsv(1e6 * scale);
  const files: [string, string, string[]?][] = [
    ['2-D', points, ['x', 'y']],
    ['3-D', points],
    ['8-D', embeddingsCsv(1e5 * scale), Array.from({ length: 8 }, (_, i) => `e${i}`)],
    ['384-D', embeddingsCsv(1e5 * scale)],
  ];
  const rows = files.map(([name, path, columns]) => {
    const dataset = loadDataset({ kind: 'file', path }, { columns });
    const { table, index } = dataset;
    const limit = 1.5 * 8 * index.tree.dimension + 24;
    return [name, below(bytesHeldBy(dataset) / table.rowCount, limit, 1), limit];
  });
  yield section(
    'The size of an index',
    'Every array that is kept for a file. The limit is 1.5 times the coordinates, plus 24.',
    ['Points', 'Bytes a row', 'Limit'],
    rows,
  );
}
