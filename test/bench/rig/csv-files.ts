import { closeSync, existsSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { gaussian, seededRandom } from '../../support/random';
import { temporaryFolder } from '../../support/setup-tools';

export const csvFolder = temporaryFolder();

const KINDS = ['well', 'mast', 'spring', 'quarry'];

function written(
  name: string,
  header: string,
  rows: number,
  lineOf: (row: number) => string,
): string {
  const path = join(csvFolder, name);
  if (existsSync(path)) return path;
  const file = openSync(path, 'w');
  writeSync(file, `${header}\n`);
  for (let from = 1; from <= rows; from += 1000) {
    writeSync(
      file,
      Array.from(
        { length: Math.min(1000, rows - from + 1) },
        (_, i) => `${lineOf(from + i)}\n`,
      ).join(''),
    );
  }
  closeSync(file);
  return path;
}

/** Six columns, about 55 bytes a row at six decimals. One row in 10,000 is of the kind "rare". */
export function pointsCsv(rows: number, decimals = 6): string {
  const random = seededRandom(rows);
  const coordinate = () => (1000 * random()).toFixed(decimals);
  return written(`points-${rows}-${decimals}.csv`, 'name,x,y,z,kind,value', rows, (row) => {
    const kind = row % 10_000 === 0 ? 'rare' : KINDS[row % KINDS.length];
    return `p${row},${coordinate()},${coordinate()},${coordinate()},${kind},${(100 * random()).toFixed(2)}`;
  });
}

/** Vectors of 384 dimensions, around 500 topics. */
export function embeddingsCsv(rows: number): string {
  const random = seededRandom(rows);
  const topics = Array.from({ length: 500 }, () =>
    Array.from({ length: 384 }, () => gaussian(random)),
  );
  const header = ['name', ...topics[0].map((_, i) => `e${i}`)].join();
  return written(`embeddings-${rows}.csv`, header, rows, (row) =>
    [`p${row}`, ...topics[row % 500].map((x) => ((x + random() - 0.5) / 20).toFixed(4))].join(),
  );
}
