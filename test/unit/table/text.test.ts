import assert from 'node:assert/strict';
import { appendFileSync, rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { loadDataset } from '../../../src/analysis/dataset';
import { lookup } from '../../../src/analysis/lookup';
import { Cancelled } from '../../../src/core/errors';
import { unmonitored } from '../../../src/core/monitor';
import { rowAtLine } from '../../../src/table/lines';
import { divide } from '../../../src/table/division';
import { planTable } from '../../../src/table/plan';
import { load } from '../../../src/worker/load';
import { inlineRunner } from '../../support/inquiries';
import { loadTable } from '../../../src/table/load';
import { planTable } from '../../../src/table/plan';
import { scanRange } from '../../../src/table/scan';
import { withSource } from '../../../src/table/sources';
import { datasetOf, pointsOf, repeatLines, scratchFiles, specOf } from '../../support/tables';

const labelAt = (dataset, row) => lookup(dataset, { target: { row } }).query.label;
const manyRows = repeatLines(40_000, (i) => `p${i},${i},${i % 97}`);

/** A huge file that takes no memory: a head, then one piece over and over. */
function endless(head: string, piece: string, size: number) {
  const source = {
    name: 'huge.csv',
    size,
    reached: 0,
    read(offset: number, length: number) {
      source.reached = Math.max(source.reached, offset + length);
      const body = Buffer.alloc(length + piece.length, piece);
      if (offset < head.length) {
        return Buffer.concat([Buffer.from(head), body]).subarray(offset, offset + length);
      }
      return body.subarray((offset - head.length) % piece.length).subarray(0, length);
    },
  };
  return source;
}

describe('encodings', function () {
  this.timeout(0);

  const text = 'name,x,y\r\nCafé d’été,0,0\r\nZürich,1,1\r\n';

  for (const encoding of ['utf8', 'utf16le', 'utf16be', 'utf32le', 'windows1252']) {
    it(`detects ${encoding}`, () => {
      for (const addBOM of [false, true]) {
        const dataset = datasetOf(iconv.encode(text, encoding, { addBOM }));
        assert.deepEqual([labelAt(dataset, 1), labelAt(dataset, 2)], ['Café d’été', 'Zürich']);
      }
    });
  }

  it('shows a lone accent far down the file', () => {
    for (const encoding of ['utf8', 'windows1252']) {
      const bytes = iconv.encode(`name,x,y\n${manyRows}Málaga,0,0\n`, encoding);
      assert.equal(labelAt(datasetOf(bytes), 40_001), 'Málaga');
    }
  });

  it('lets a chosen encoding win', () => {
    assert.equal(
      labelAt(datasetOf(iconv.encode(text, 'cp850'), { encoding: 'cp850' }), 2),
      'Zürich',
    );
    assert.equal(labelAt(datasetOf(`\ufeff${text}`, { encoding: 'utf8bom' }), 2), 'Zürich');
    assert.throws(() => datasetOf(text, { encoding: 'klingon' }), /Unknown encoding/);
  });
});

describe('lines', function () {
  this.timeout(0);

  it('maps lines to rows around quoted breaks, blank lines and comments', () => {
    const { table } = datasetOf('name,x,y\n"a\n\nb",0,0\n\n# note\nc,1,1\n"d\r\ne",2,2\n\n');
    const rows = Array.from({ length: 10 }, (_, i) => rowAtLine(table, i + 1) ?? 0);
    assert.deepEqual(rows, [0, 1, 1, 1, 0, 0, 2, 3, 3, 0]);
  });

  it('reads a file in parts to the same table as in one piece', () => {
    const rows = repeatLines(30_000, (i) =>
      i % 97 ? `p${i},${i},${i % 13 ? 1 : ''}` : '\n# note',
    );
    const text = `title\nname,x,y\n${rows}"tall\nrow",1,2\n${rows}`.replaceAll('\n', '\r\n');
    for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`, 'utf16le')]) {
      withSource(specOf(bytes), (source) => {
        const plan = planTable(source);
        const division = divide(source, plan.format, 5, unmonitored);
        const scans = division.parts.map(({ range, room }) =>
          scanRange(source, division.format, range, unmonitored, room),
        );
        assert.equal(scans.length, 5);
        assert.deepEqual(
          loadTable(source, {}, unmonitored, { plan, division, scans }),
          loadTable(source, {}, unmonitored),
        );
      });
    }
  });

  it('reads a large file whole when a cut between parts falls inside quotes', async () => {
    // The lines inside the quotes would pass for rows.
    const inner = 'trap,9,9\n'.repeat(5000);
    const text = `name,x,y\n${repeatLines(3000, (i) => `p${i},${i},0`)}${repeatLines(300, (i) => `"${inner}",${i},1`)}`;
    const { summary } = await load(inlineRunner, { source: specOf(text), choices: {} }, {}, {});
    assert.deepEqual([summary.rows, summary.skipped], [3300, 0]);
  });

  it('stops when its monitor throws', () => {
    const cancel = (_: string, fraction: number) => {
      if (fraction > 0.5) throw new Cancelled();
    };
    assert.throws(() => loadDataset(specOf(`name,x,y\n${manyRows}`), {}, {}, cancel), Cancelled);
  });
});

describe('refusals', function () {
  this.timeout(0);

  it('names the line of a quote that never closes', () => {
    for (const rest of ['c,2,2\n', '"c",2,2\nd,3,3\n', manyRows]) {
      assert.throws(() => pointsOf(`name,x,y\na,0,0\n"b,1,1\n${rest}`), /quote.*line 3/);
    }
    assert.throws(() => pointsOf(`name,x,y\n${manyRows}"b,1,1\nc,2,2\n`), /quote.*line 40002/);
  });

  it('refuses binary and empty files', () => {
    assert.throws(() => pointsOf(gzipSync(manyRows)), /binary/);
    assert.throws(() => pointsOf(Buffer.alloc(5000)), /binary/);
    for (const text of ['', '\n\n', 'x,y\n']) assert.throws(() => pointsOf(text), /no data rows/);
  });

  const HUGE: [string, string, string, number, RegExp][] = [
    ['a line of a gigabyte', 'x,y\n', '1234,', 2 ** 30, /Line 2 .*bytes in a row/],
    ['an open quote in a gigabyte', 'n,x,y\n"a,1,2\n', 'b,1,2\n', 2 ** 30, /quote.*line 2/],
    ['too many rows', 'x,y\n', '1,2\n', 2 ** 30, /50,000,000 rows/],
    ['too many coordinates', '', `${'1,'.repeat(99)}1\n`, 2 ** 32, /rows × dimensions/],
    ['too many columns', '', `${'1,'.repeat(30_000)}1\n`, 2 ** 30, /20,000 columns/],
    ['too many bytes', 'x,y\n', '1,2\n', 2 ** 35, /bytes in a file/],
  ];
  for (const [kind, head, piece, size, message] of HUGE) {
    it(`refuses ${kind} from its first megabytes`, () => {
      const source = endless(head, piece, size);
      assert.throws(() => loadTable(source, {}, unmonitored), message);
      assert.ok(source.reached < 2 ** 24);
    });
  }

  it('plans from the start of a file alone', () => {
    const source = endless('x,y\n', '1,2\n', 2 ** 30);
    assert.equal(planTable(source).evidence, 'coordinates');
    assert.ok(source.reached <= 2 ** 18);
  });
});

describe('files on disk', function () {
  this.timeout(0);

  const write = scratchFiles();

  it('never reads a row back from a file that changed or is gone', () => {
    for (const change of [(path) => appendFileSync(path, '5,5\n'), rmSync]) {
      const path = write('points.csv', 'x,y\n0,0\n1,1\n');
      const dataset = structuredClone(loadDataset({ kind: 'file', path }));
      assert.equal(labelAt(dataset, 2), 'row 2');
      change(path);
      assert.throws(() => labelAt(dataset, 2), { name: 'SourceChanged' });
    }
  });

  it('notices a change during the read', () => {
    const path = write('growing.csv', `name,x,y\n${manyRows}`);
    const append = (_: string, fraction: number) => fraction > 0.5 && appendFileSync(path, '\n');
    assert.throws(() => loadDataset({ kind: 'file', path }, {}, {}, append), {
      name: 'SourceChanged',
    });
  });
});
