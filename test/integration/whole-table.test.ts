import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  countWithin,
  findDuplicates,
  findOutliers,
  nearestJoin,
  openTable,
} from '../../dist/index.js';
import { haversine } from '../support/brute-force';
import { CLI, nearby } from '../support/cli';
import { recordsOf } from '../support/inquiries';
import { repeatLines, scratchFiles } from '../support/tables';

const SMALL = 'name,x,y,beds\na,0,0,1\nb,0,0,200\nc,3,4,300\nd,,1,5\ne,3,50,7\n';

describe('whole-table work on worker threads', () => {
  const write = scratchFiles();
  const large = () =>
    write('large.csv', `x,y\n${repeatLines(200_000, (i) => `${i % 997},${i % 991}`)}`);
  const column = (name, ...args) => {
    const { stdout, stderr, status } = nearby(...args);
    assert.equal(status, 0, stderr);
    return recordsOf(stdout)
      .map((record) => record[name])
      .join();
  };

  it('answers on the command line', () => {
    const path = write('small.csv', SMALL);
    const other = write('other.tsv', 'Y\tX\tid\n50\t4\tfar\n0\t1\tnear\n');
    assert.equal(column('neighbor_name', 'join', path), 'b,a,a,,c');
    assert.equal(column('neighbor_name', 'join', path, path), 'b,a,a,,c');
    assert.equal(
      column('neighbor_id', 'join', path, other, '--max-distance', '1'),
      'near,near,,,far',
    );
    assert.equal(
      column('neighbor_name', 'join', path, '--where', 'beds>100', '--where', 'name!=b'),
      'c,c,,,c',
    );
    assert.equal(column('neighbor_count', 'count', path, '--radius', '5'), '2,2,2,,0');
    assert.equal(column('duplicate_group', 'duplicates', path), '1,1,,,');
    assert.equal(column('outlier', 'outliers', path, '-k', '1'), 'false,false,false,,true');
    const { stdout } = nearby('query', path, '--row', '1', '--where', 'beds<10', '--json');
    assert.deepEqual(
      JSON.parse(stdout).neighbors.map(({ label }) => label),
      ['e'],
    );
  });

  it('answers in the library', async () => {
    const path = write('small.csv', SMALL);
    assert.deepEqual(
      [...(await nearestJoin(path, { k: 2, maxDistance: 5 })).rows],
      [2, 3, 1, 3, 1, 2, 0, 0, 0, 0],
    );
    assert.deepEqual([...(await countWithin(path, { radius: 5 })).counts], [2, 2, 2, NaN, 0]);
    assert.deepEqual(
      [...(await findDuplicates(path, { tolerance: 5 })).groups],
      [1, 1, 1, NaN, NaN],
    );
    assert.deepEqual([...(await findOutliers(path, { k: 1 })).flags], [0, 0, 0, 0, 1]);
    assert.equal(
      openTable(path)
        .where('beds>250')
        .lookup({ target: { row: 1 } }).neighbors[0].label,
      'c',
    );

    const output = join(dirname(path), 'from the library.csv');
    await nearestJoin(path, { output });
    assert.equal(readFileSync(output, 'utf8'), nearby('join', path).stdout);
    await assert.rejects(nearestJoin(path, { k: 0 }), /k must be/);
    const controller = new AbortController();
    const cancelling = { signal: controller.signal, onProgress: () => controller.abort() };
    await assert.rejects(findOutliers(large(), cancelling), { name: 'Cancelled' });
  });

  it('refuses to write over an input', () => {
    const path = write('small.csv', SMALL);
    const { status, stderr } = nearby('join', write('first.csv', SMALL), path, '-o', path);
    assert.equal(status, 1);
    assert.match(stderr, /small.csv is an input/);
    assert.equal(readFileSync(path, 'utf8'), SMALL);
  });

  it('ends quietly when its reader leaves', async () => {
    const child = spawn(process.execPath, [CLI, 'join', large(), '-k', '20']);
    let errors = '';
    child.stderr.on('data', (text) => (errors += text));
    child.stdout.once('data', () => child.stdout.destroy());
    assert.deepEqual([(await once(child, 'close'))[0], errors], [0, '']);
  });

  it('leaves no file behind when interrupted', async function () {
    if (process.platform === 'win32') this.skip();
    const folder = dirname(large());
    const before = readdirSync(folder);
    const child = spawn(process.execPath, [
      CLI,
      'join',
      large(),
      '-k',
      '300',
      '-o',
      join(folder, 'out.csv'),
    ]);
    while (readdirSync(folder).length === before.length && child.exitCode === null) await sleep(5);
    child.kill('SIGINT');
    assert.equal((await once(child, 'close'))[0], 1);
    assert.deepEqual(readdirSync(folder), before);
  });
});

describe('joins of the reference files', () => {
  const dataFile = (name) => join(process.env.NEARBY_SHARED, 'data', name);
  const write = scratchFiles();
  const joined = (...files) => {
    const output = write('joined.csv', '');
    const { stderr } = nearby('join', ...files.map(dataFile), '-o', output);
    return { stderr, records: recordsOf(readFileSync(output, 'utf8')) };
  };
  const placeOf = ({ latitude, longitude }) => [Number(latitude), Number(longitude)];

  before(function () {
    if (!process.env.NEARBY_SHARED) this.skip();
  });

  it('give every zip code the airport that brute force gives it', () => {
    const { stderr, records } = joined('zipcodes.csv', 'us-airports.csv');
    assert.match(stderr, /median 14.026 km/);
    assert.equal(records.length, 42_049);
    assert.deepEqual(
      [
        records[0].zip_code,
        records[0].neighbor_iata,
        Number(records[0].neighbor_distance).toFixed(3),
      ],
      ['00501', 'FOK', '8.759'],
    );
    const airports = recordsOf(readFileSync(dataFile('us-airports.csv'), 'utf8')).map(placeOf);
    for (const record of records) {
      const place = placeOf(record);
      let best = { row: 0, distance: Infinity };
      airports.forEach((airport, id) => {
        // A degree of latitude is over 111 km, whatever the longitude.
        if (Math.abs(airport[0] - place[0]) * 111 > best.distance) return;
        const distance = haversine(place, airport);
        if (distance < best.distance) best = { row: id + 1, distance };
      });
      assert.equal(Number(record.neighbor_row), best.row);
      assert.ok(Math.abs(record.neighbor_distance - best.distance) < 1e-6);
    }
  });

  it('match no zip code with itself, though thousands share a place', () => {
    const { records } = joined('zipcodes.csv');
    assert.ok(records.every((record, id) => Number(record.neighbor_row) !== id + 1));
    assert.equal(records.filter((record) => record.neighbor_distance === '0').length, 9787);
  });
});
