import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describeDataset, loadDataset } from '../../../src/analysis/dataset';
import { lookup } from '../../../src/analysis/lookup';
import { withSource } from '../../../src/table/sources';
import { findDialect } from '../../../src/table/guess/dialect';
import { takeSample } from '../../../src/table/guess/sample';
import { bruteForce, haversine } from '../../support/brute-force';
import { nearby } from '../../support/cli';
import { forSeeds } from '../../support/random';
import { scratchFiles } from '../../support/tables';

/** A folder with cases.json and data/: real files that cannot be kept in this repository. */
const FOLDER = process.env.NEARBY_SHARED;

const from = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** Rows, coordinate columns, metric and label column, with columns counted from 1. */
const FILES: Record<string, [number, number[], string, number?]> = {
  'zipcodes.csv': [42_049, [2, 3], 'great-circle', 4],
  'us-airports.csv': [3376, [6, 7], 'great-circle', 2],
  'earthquakes-23k.csv': [23_412, [2, 3], 'great-circle', 1],
  'volcano_db.csv': [1571, [5, 6], 'great-circle', 2],
  'earthquake-cr.csv': [3502, [7, 8], 'great-circle', 1],
  'navaids.csv': [11_008, [7, 8], 'great-circle', 4],
  'openflights-airports.dat': [7698, [7, 8], 'great-circle', 2],
  'D_Bahnhof_2017_09.csv': [6605, [7, 6], 'great-circle', 4],
  'D_Bahnhof_2016_01_alle.csv': [6598, [6, 5], 'great-circle', 3],
  'nyc_squirrels.csv': [3023, [2, 1], 'great-circle', 3],
  'ILVIS2_GL2009_0414_R1401_042504.TXT': [998, [5, 4], 'great-circle', 2],
  'autzen-bmx-m3c2.txt': [103, [1, 2, 3], 'euclidean'],
  'utm-grid.xyz': [400, [1, 2, 3], 'euclidean'],
  'M_protein.xyz': [1561, [2, 3, 4], 'euclidean', 1],
  'wine_data.csv': [178, from(1, 13), 'standardized', 14],
  'digits.csv': [1797, from(1, 64), 'euclidean', 65],
  'winequality-red.csv': [1599, from(1, 11), 'standardized', 12],
  'winequality-red-bom.csv': [1599, from(1, 11), 'standardized', 12],
  'words-tsne-3d.csv': [3000, [2, 3, 4], 'euclidean', 1],
  'glove-50d.txt': [76, from(2, 51), 'cosine', 1],
  'lee_fasttext.vec': [1762, from(2, 11), 'cosine', 1],
};

(FOLDER ? describe : describe.skip)('reference files (set NEARBY_SHARED)', function () {
  this.timeout(0);
  const write = scratchFiles();
  const pathOf = (name: string) => join(FOLDER, 'data', name);
  const open = (name: string) => loadDataset({ kind: 'file', path: pathOf(name) });
  const { cases } = FOLDER
    ? JSON.parse(readFileSync(join(FOLDER, 'cases.json'), 'utf8'))
    : { cases: [] };

  for (const { name, file, text, encoding, args, error, metric, neighbors } of cases) {
    it(name, () => {
      const run = nearby('query', write(file, Buffer.from(text, encoding)), ...args, '--json');
      assert.equal(run.status, error ? 1 : 0, run.stderr);
      if (error) return assert.ok(run.stderr.includes(error), run.stderr);
      const answer = JSON.parse(run.stdout);
      assert.deepEqual([answer.metric, answer.neighbors.length], [metric, neighbors.length]);
      for (const [i, { distance, ...fields }] of neighbors.entries()) {
        assert.ok(Math.abs(answer.neighbors[i].distance - distance) < 1e-6);
        assert.deepEqual(answer.neighbors[i], { ...answer.neighbors[i], ...fields });
      }
    });
  }

  for (const [name, [rows, columns, metric, label]] of Object.entries(FILES)) {
    it(`opens ${name} with no options`, () => {
      const dataset = open(name);
      const { reading, rowCount, labelColumn = NaN } = dataset.table;
      assert.deepEqual(
        [rowCount, reading.columns.map((i) => i + 1), reading.metric, labelColumn + 1],
        [rows, columns, metric, label ?? NaN],
      );
      const skipped = { 'D_Bahnhof_2016_01_alle.csv': 12, 'earthquake-cr.csv': 44 }[name] ?? 0;
      assert.equal(describeDataset(dataset).skipped, skipped);
    });
  }

  it('parses the csv-spectrum pairs', () => {
    const names = readdirSync(pathOf('csv-spectrum')).filter((name) => name.endsWith('.csv'));
    assert.equal(names.length, 11);
    for (const path of names.map((name) => pathOf(`csv-spectrum/${name}`))) {
      const [header, ...rows] = withSource({ kind: 'file', path }, (source) =>
        takeSample(source, findDialect(source, 'utf8'), Infinity).records.map(({ cells }) => cells),
      );
      const objects = rows.map((cells) =>
        Object.fromEntries(header.map((key, i) => [key, cells[i]])),
      );
      assert.deepEqual(
        objects,
        JSON.parse(readFileSync(path.replace(/csv$/, 'json'), 'utf8')),
        path,
      );
    }
  });

  it('finds the known neighbors', () => {
    const known = [
      ['navaids.csv', 5120, 6231, '90.802'],
      ['volcano_db.csv', 1286, 663, '87.038'],
      ['earthquakes-23k.csv', 2368, 16_073, '6.310'],
    ] as const;
    for (const [name, row, ...expected] of known) {
      const [nearest] = lookup(open(name), { target: { row }, k: 1 }).neighbors;
      assert.deepEqual([nearest.row, nearest.distance.toFixed(3)], expected);
    }
  });

  for (const name of ['us-airports.csv', 'zipcodes.csv']) {
    it(`agrees with brute force on ${name}`, () => {
      const dataset = open(name);
      const { data } = Papa.parse(readFileSync(pathOf(name), 'utf8').trim(), { header: true });
      const places = data.map(({ latitude, longitude }) => [Number(latitude), Number(longitude)]);
      forSeeds(40, (random) => {
        const id = Math.floor(random() * places.length);
        const { distances } = bruteForce(places, places[id], { exclude: id, measure: haversine });
        const { neighbors } = lookup(dataset, { target: { row: id + 1 } });
        assert.equal(neighbors.length, 10);
        for (const [i, { row, distance }] of neighbors.entries()) {
          assert.ok(Math.abs(distance - distances[i]) < 1e-6);
          assert.ok(Math.abs(distance - haversine(places[id], places[row - 1])) < 1e-6);
        }
      });
    });
  }
});
