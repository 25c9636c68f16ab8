import assert from 'node:assert/strict';
import { seededRandom } from '../../support/random';
import { planOf, pointsOf, readingOf, reasonsOf, repeatLines } from '../../support/tables';

const random = seededRandom(7);
const vector = (length: number) => Array.from({ length }, () => (random() - 0.5).toFixed(4));
const numbered = (prefix: string, from: number, count: number) =>
  Array.from({ length: count }, (_, i) => `${prefix}${from + i}`).join();
const two = (header: string) => `${header}\n48.51,9.25\n47.12,8.75\n`;
const quoted = (name: string, ...cells: string[]) =>
  `id,${name}\n${cells.map((cell, i) => `p${i},"${cell}"`).join('\n')}`;

// prettier-ignore
const READINGS: [string, string][] = [
  [two('LNG,LAT'), 'LAT,LNG great-circle'],
  [two('decimalLatitude,decimalLongitude'), 'decimalLatitude,decimalLongitude great-circle'],
  [two('Breite,Länge'), 'Breite,Länge great-circle'],
  [two('Latitude (°N),Longitude (°E)'), 'Latitude (°N),Longitude (°E) great-circle'],
  [two('pickuplat,pickuplon'), 'pickuplat,pickuplon great-circle'],
  [two('x_wgs84,y_wgs84'), 'y_wgs84,x_wgs84 great-circle'],
  [two('X,Y'), 'X,Y euclidean'],
  [two('Northing,Easting'), 'Easting,Northing euclidean'],
  [two('flat,salon'), 'flat,salon euclidean'],
  ['a,b\n48.5N,9.2E\n47.1N,8.7W\n', 'a,b great-circle'],
  ['lat_err,lon_err,lat,lon\n1,1,5,6\n2,1,7,8\n', 'lat,lon great-circle'],
  ['lat2,lon2,site_lat,site_lon\n,,5,6\n,,7,8\n1,2,3,4\n', 'site_lat,site_lon great-circle'],
  ['x,y,lat,lon\n500000,4000000,5,6\n500100,4000100,7,8\n', 'lat,lon great-circle'],
  ['pos_x,pos_y,pos_z,vel_x,vel_y\n1,2,3,4,5\n6,7,8,9,0\n', 'pos_x,pos_y,pos_z euclidean'],
  ['X,Y,geom\n9.25,48.5,POINT (9.25 48.5)\n8.75,47.1,POINT (8.75 47.1)\n', 'Y,X great-circle'],
  ['X,Y,geom\n1.5,2.5,POINT (9.25 48.5)\n3.5,4.5,POINT (8.75 47.1)\n', 'geom great-circle'],
  ['Paris,48.8566,2.3522\nLyon,45.764,4.8357\n', 'column 2,column 3 great-circle'],
  ['東京,35.6762,139.6503\n大阪,34.6937,135.5023\n', 'column 2,column 3 great-circle'],
  ['Artikel;Länge;Breite;Höhe\nA;40;30;20\nB;60;40;35\n', 'Länge,Breite,Höhe euclidean'],
  ['Länge (cm);Breite (cm)\n40,5;30,5\n60,5;40,5\n', 'Länge (cm),Breite (cm) euclidean'],
  ['Länge;Breite;Höhe\n9,2;48,5;300\n8,7;47,1;450\n', 'Breite,Länge great-circle'],
  [',length,width\n17,5.1,3.5\n3,4.9,3.0\n942,6.2,2.2\n', 'length,width euclidean'],
  [repeatLines(12, (i) => `${i + 1} ${(i * 37) % 50} ${(i * 11) % 40}`), 'column 2,column 3 euclidean'],
  ['# Source: survey\n1,2\n2,50\n3,900\n', 'column 1,column 2 euclidean'],
  ['1,2\n2,50\n3,900\n', 'column 1,column 2 euclidean'],
  ['1,0.5,0.2\n2,0.1,0.9\n3,0.3,0.4\n', 'column 2,column 3 euclidean'],
  [quoted('wkt', 'POINT (500000 4000000)', 'POINT (5 4)'), 'wkt euclidean'],
  [quoted('wkt', 'SRID=3857;POINT(5 4)', 'SRID=3857;POINT(6 4)'), 'wkt euclidean'],
  [quoted('position', '1.5,2.5,0', '3.5,4.5,0'), 'position euclidean'],
  [quoted('coordinates', '1.5,2.5,0', '3.5,4.5,1.5'), 'coordinates euclidean'],
  [quoted('coordinates', '9.25123,48.50123,412.3', '9.2614,48.51077,420'), 'coordinates great-circle'],
  [quoted('coordinates', '9.25123,48.50123,4.12345', '9.2614,48.51077,4.2011'), 'coordinates euclidean'],
  [quoted('v', '[1, 0, 0]', '[0, 1, 0]'), 'v cosine'],
  ['id,v\na,[0.1 0.2 0.3 0.4]\nb,[0.5 0.6 0.7 0.8]\n', 'v cosine'],
  ['point\n(48.5, 9.2)\n(47.1, 8.7)\n', 'point great-circle'],
  [`word,${numbered('d', 0, 8)}\n${repeatLines(9, (i) => `w${i},${vector(8)}`)}`, `${numbered('d', 0, 8)} cosine`],
  [`${numbered('', 0, 8)}\n${repeatLines(9, () => `${vector(8)}`)}`, `${numbered('', 0, 8)} cosine`],
  [repeatLines(9, (i) => `w${i} ${vector(9).join(' ')}`), `${numbered('column ', 2, 9)} cosine`],
  ['ID,zip,date,age,income,class\n7,10115,20200105,25,50000,1\n9,80331,20210307,70,41000,0\n', 'age,income standardized'],
  [',length,width,score\n0,5.1,3.5,9\n1,4.9,3.0,2\n2,6.2,2.2,4\n', 'length,width euclidean'],
  ['math score,art score,music score\n50,60,70\n80,40,55\n', 'math score,art score,music score euclidean'],
  ['name,length,width,number of rooms\na,5,4,3\nb,8,6,5\n', 'length,width,number of rooms euclidean'],
];

describe('guessing', function () {
  this.timeout(0);

  for (const [text, reading] of READINGS) {
    it(`reads ${text.split('\n', 2).join(' / ').slice(0, 60)}`, () => {
      assert.equal(readingOf(text), reading);
    });
  }

  it('reads one column of decimal commas as one, and asks where it may be two', () => {
    const firstColumn = (text: string) => pointsOf(text, { columns: ['1'] }).flat();
    assert.deepEqual(firstColumn('Wert (m)\n1,5\n2,05\n'), [1.5, 2.05]);
    assert.deepEqual(firstColumn('Wert\n1,5\n3\n'), [1.5, 3]);
    const either = 'Wert\n1,5\n7,25\n';
    assert.throws(() => pointsOf(either), /"1,5" may be one number or two/);
    assert.deepEqual(firstColumn(`sep=;\n${either}`), [1.5, 7.25]);
    assert.deepEqual(pointsOf(`sep=,\n${either}`)[1], [7, 25]);
  });

  it('counts a row that starts with a spreadsheet error, which is no comment', () => {
    for (const error of ['#DIV/0!', '#N/A', '#NAME?']) {
      assert.deepEqual(pointsOf(`x,y\n1,2\n${error},4\n5,6\n`), [[1, 2], null, [5, 6]]);
      assert.deepEqual(pointsOf(`${error},4\n1,2\n5,6\n`), [null, [1, 2], [5, 6]]);
    }
  });

  it('labels rows by a last column of classes, even before a trailing separator', () => {
    for (const end of ['\n', ',\n']) {
      const text = ['1.5,2.5,3.1,0', '2.5,1.5,0.2,0', '4.5,3.5,1.7,1', '0.5,2.2,2.4,1', ''].join(
        end,
      );
      assert.equal(planOf(text).labelColumn, 3, JSON.stringify(end));
    }
  });

  it('takes the first three numbers of a scan', () => {
    const text = '2\n1.5 2.5 3.5 -900 10 20 30\n4.5 5.5 6.5 -800 40 50 60\n';
    assert.deepEqual(pointsOf(text, { name: 'scan.pts' })[1], [4.5, 5.5, 6.5]);
  });

  it('knows a scan by its colors, and a molecule by its count and title', () => {
    assert.deepEqual(pointsOf('0.5 1.5 2.5 255 0 9\n3.5 4.5 5.5 12 200 90\n')[1], [3.5, 4.5, 5.5]);
    const molecule = '2\nenergy -76.4 norm 0.01\nO 0.0 0.0 0.1\nH 0.7 0.0 -0.4\n';
    assert.deepEqual(pointsOf(molecule, { name: 'water.xyz' })[0], [0, 0, 0.1]);
  });

  it('gives every point in a cell as latitude, longitude', () => {
    // prettier-ignore
    const cells = [['geom', 'POINT Z (9.25 48.5 300)'], ['location', '(48.5, 9.25)'], ['where', '48.5,9.25'],
      ['lon_lat', '(9.25, 48.5)'], ['coordinates', '[9.25, 48.5]'], ['gps', "48°30'N 9°15'E"],
      ['geom', 'MULTIPOINT ((9.25 48.5))'], ['geom', 'MultiPoint (9.25 48.5)'],
      ['location', '(np.float64(48.5), np.float64(9.25))'],
      ['location', "{'lat': 48.5, 'lng': 9.25}"], ['location', '1 Elm St\nEly, MN\n(48.5, 9.25)'],
      ['geom', '0101000020E610000000000000008022400000000000404840'],
      ['coordinates', '9.25,48.5,0'], ['lat_lon_alt', '(48.5, 9.25, 300)'],
      ['gps', '9.25°E, 48.5°N'], ['geo', '{""type"": ""Point"", ""coordinates"": [9.25, 48.5]}']];
    for (const [name, cell] of cells) {
      assert.deepEqual(pointsOf(quoted(name, cell, cell))[0], [48.5, 9.25], cell);
    }
  });

  it('reads degrees in the unit and the hemisphere that their names give', () => {
    const first = (header: string, row: string) => pointsOf(`${header}\n${row}\n${row}\n`)[0];
    assert.deepEqual(first('Latitude (°S),Longitude (°W)', '33.5,70.5'), [-33.5, -70.5]);
    assert.deepEqual(first('lat_n,long_w', '40.5,74.5'), [40.5, -74.5]);
    assert.deepEqual(first('lat_n,long_w', '40.5,-74.5'), [40.5, -74.5]);
    assert.deepEqual(first('lat_s,lon_s', '40.5,74.5'), [40.5, 74.5]);
    assert.deepEqual(first('lat (N/S),lon (E/W)', '40.5,74.5'), [40.5, 74.5]);
    assert.deepEqual(first('lat_s,lon_w,lat_n,lon_e', '1.5,2.5,3.5,4.5'), [1.5, 2.5]);
    assert.deepEqual(first('latitudeE7,longitudeE7', '485000000,-92500000'), [48.5, -9.25]);
    assert.deepEqual(first('lat_rad,lon_rad', `${Math.PI / 4},${-Math.PI / 2}`), [45, -90]);
  });

  it('names coordinates that it cannot read, and takes no other numbers for them', () => {
    const places = 'lat;lon;area;people\n23,5 S;46,6 O;15;120\n22,9 S;43,2 O;12;60\n';
    assert.throws(() => pointsOf(places), /lon is "46,6 O", which is not a longitude/);
    const shortened = 'text,v\na,[0.1 0.2 0.3 ... 0.4 0.5 0.6]\nb,[0.6 0.5 0.4 ... 0.3 0.2 0.1]\n';
    assert.throws(() => pointsOf(shortened), /v was saved with "\.\.\."/);
    const several = quoted('geom', 'POINT (1 2)', 'MULTIPOINT (1 2, 3 4)', 'POINT (3 4)');
    assert.deepEqual(pointsOf(several), [[2, 1], null, [4, 3]]);
  });

  it('turns planar when points leave the range of degrees below the sample', () => {
    const rows = repeatLines(9000, (i) => `POINT (${i / 100} ${i / 70})`);
    assert.equal(readingOf(`geom\n${rows}`), 'geom euclidean');
  });

  it('skips a vector of another length, and a zero vector', () => {
    const [short, zero] = reasonsOf(quoted('v', '[1,2,3,4]', '[1,2,3]', '[0,0,0,0]', '[4,3,2,1]'));
    assert.match(short, /not a point of 4 numbers/);
    assert.match(zero, /zero vector/);
  });

  it('names the other plausible readings', () => {
    const others = (text: string) => planOf(text).alternatives.map((a) => a.description);
    const trips = 'pickup_lat,pickup_lon,dropoff_lat,dropoff_lon\n1,2,3,4\n5,6,7,8\n';
    assert.deepEqual(others(trips), ['dropoff_lat, dropoff_lon']);
    assert.deepEqual(others(two('X,Y')), ['Y, X as degrees']);
    assert.deepEqual(others('x,y,elevation\n500,600,7\n510,620,8\n'), ['x, y, elevation']);
    assert.deepEqual(others(two('lat,lon')), []);
  });

  it('skips one latitude past 90, and refuses a column of them', () => {
    assert.deepEqual(reasonsOf('lat,lon\n1,2\n95,3\n4,350\n'), ['latitude 95 is past ±90']);
    const swapped = 'lat,lon\n2.3,48.8\n139.7,35.7\n13.4,52.5\n-122.4,37.8\n9.1,48.7\n';
    assert.throws(() => pointsOf(swapped), /look swapped/);
    assert.deepEqual(pointsOf(swapped, { columns: ['lon', 'lat'] })[1], [35.7, 139.7]);
  });

  it('sees no coordinates or vectors in a ledger or a log', () => {
    const ledgers = [
      'date,payee,debit,balance\n2024-01-02,Grocer,12.50,980.10\n2024-01-03,Baker,4.20,975.90\n',
      '2024-01-02,Grocer,12.50,80.10\n2024-01-03,Baker,4.20,75.90\n',
      'item,price_x,price_y\nnails,1.5,1.7\nbolts,2.5,2.4\n',
      'time,status,bytes,latency\n10:00:01,200,5120,0.25\n10:00:02,404,90,0.01\n',
      '1700000000,200,5120\n1700000005,404,90\n',
      'item,amount\nrent,(1200.00)\nfood,"1,234.50"\n',
      'paper,pages\nfirst,"(12, 15)"\nsecond,"(30, 41)"\n',
    ];
    for (const text of ledgers) assert.match(planOf(text).evidence, /measurements|none/, text);
    const plan = planOf(ledgers[1]);
    assert.equal(plan.reading.metric, 'euclidean');
  });

  it('lists the columns when none fit', () => {
    assert.match(planOf('fruit,color\nfig,green\nplum,blue\n').problem, /columns: fruit, color/);
    assert.throws(() => pointsOf('fruit,color\nfig,green\n'), { name: 'NoReading' });
  });

  it('picks the label that a person would know', () => {
    const label = (text: string) => planOf(text).names[planOf(text).labelColumn];
    assert.equal(label('id,country,name,x,y\n1,Peru,Ica,1,2\n2,Peru,Ilo,3,4\n'), 'name');
    assert.equal(label('kind,site_id,x,y\nwell,A1,1,2\nwell,B2,3,4\n'), 'site_id');
    assert.equal(label('id,x,y\n17,1,2\n42,3,4\n'), 'id');
    assert.equal(label('x,y,depth\n1,2,7.5\n3,4,8.5\n'), undefined);
  });
});

describe('choices', () => {
  const text = 'name,lon,lat,a,b\np,10,60,1,2\nq,11,61,2,900\n';

  it('takes names in any case, numbers and ranges, and suits the metric to them', () => {
    assert.equal(readingOf(text, { columns: ['A', '5'] }), 'a,b standardized');
    assert.equal(readingOf(text, { columns: ['2-3'] }), 'lat,lon great-circle');
    assert.equal(readingOf(text, { metric: 'manhattan' }), 'lat,lon manhattan');
    assert.equal(readingOf(two('x,y'), { metric: 'great-circle' }), 'y,x great-circle');
    assert.equal(readingOf(two('"p, q",r'), { columns: ['p', ' q'] }), 'p, q euclidean');
  });

  it('says what is wrong with a choice', () => {
    assert.throws(() => planOf(text, { columns: ['c'] }), /no column "c".*name, lon/);
    assert.throws(() => planOf(text, { columns: ['a', '4'] }), /twice/);
    assert.throws(() => planOf(text, { columns: ['a'], metric: 'great-circle' }), /two columns/);
    assert.throws(() => pointsOf(text, { columns: ['name', 'a'] }), /"p", which is not a number/);
  });
});
