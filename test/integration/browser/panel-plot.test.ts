import assert from 'node:assert/strict';
import { eventually } from '../../support/editor/eventually';
import { editor } from '../../support/editor/hooks';
import { isNeighborColor, isPointColor, isQueryColor, PanelPage } from '../../support/panel-page';
import { gaussian, seededRandom } from '../../support/random';

/** A comment and a skipped row set rows, lines and points apart. */
const GRID = [
  '# A survey',
  'name,x,y,soil',
  'broken,,0,clay',
  ...Array.from({ length: 100 }, (_, i) => {
    const [x, y] = [i % 10, Math.floor(i / 10)];
    return `p${x}-${y},${x},${y},${x < 7 ? 'clay' : 'sand'}`;
  }),
].join('\n');

describe('the panel’s plot', () => {
  it('names the point under the pointer, and selects its row on a click', async () => {
    const panel = await PanelPage.open(editor, 'grid.csv', GRID, 4);
    const position = await panel.spotOf(7, 6);
    await panel.expectColorAt(position, isPointColor);
    await panel.plot.hover({ position });
    await panel.expectText('.tooltip', /^p7-6 row 69$/);
    await panel.plot.click({ position });
    await panel.expectQuery('p7-6');
    await panel.expectLine(71);
    await panel.expectColorAt(position, isQueryColor);
    await panel.expectColorAt(await panel.spotOf(7, 7), isNeighborColor);
  });

  it('looks up the position of a click on empty space, and draws the radius', async () => {
    const panel = await PanelPage.open(editor, 'grid.csv', GRID, 4);
    await panel.set('Radius', '0.9');
    await panel.plot.click({ position: await panel.spotOf(4.4, 5.45) });
    await panel.expectText('tr.query', /4\.[34]\d*, 5\.4\d*/);
    await panel.expectNeighbors(['p4-5', 'p4-6', 'p5-5', 'p5-6']);
    await panel.expectColorAt(await panel.spotOf(4.4, 6.35), isNeighborColor);
  });

  it('pans, zooms and fits by mouse and by keyboard', async () => {
    const panel = await PanelPage.open(editor, 'grid.csv', GRID, 4);
    const unit = async () => (await panel.spotOf(1, 0)).x - (await panel.spotOf(0, 0)).x;
    const [start, first] = [await panel.spotOf(5, 5), await unit()];
    await panel.drag(60, -20);
    await panel.expectSpot(5, 5, { x: start.x + 60, y: start.y - 20 });
    await panel.expectQuery('p0-0');
    await editor.page.mouse.wheel(0, -500);
    await eventually(async () => assert.ok((await unit()) > 1.2 * first));
    await panel.button('Fit all points').click();
    await panel.expectSpot(5, 5, start);

    await panel.plot.press('ArrowLeft');
    await panel.expectSpot(5, 5, { x: start.x + 40, y: start.y });
    await panel.plot.press('0');
    await panel.plot.press('+');
    await eventually(async () => assert.ok(Math.abs((await unit()) / first - 1.6) < 0.01));
    await panel.plot.press('Enter');
    await panel.expectQuery('4.5, 4.5');
  });

  it('colors by a column, with a legend', async () => {
    const panel = await PanelPage.open(editor, 'grid.csv', GRID, 4);
    await panel.choose('Color', 'soil');
    await panel.expectTexts('.plot .legend li', ['clay', 'sand']);
    await panel.expectColorAt(await panel.spotOf(6, 8), isPointColor);
    await panel.expectColorAt(await panel.spotOf(7, 8), (red, _, blue) => red > blue + 80);
    await panel.choose('Color', 'name');
    await panel.expectText('.plot .legend', /other$/);
  });

  it('tells points a millimeter apart in UTM coordinates', async () => {
    const text = `name,easting,northing\na,612345.001,5432109.001\nb,612345.002,5432109.001
c,612345.001,5432109.003\nfar,200000,1000000\n`;
    const panel = await PanelPage.open(editor, 'utm.csv', text);
    await panel.set('k', '2');
    await panel.expectNeighbors(['b', 'c']);
    await panel.button('Zoom to the neighbors').click();
    await panel.plot.click({ position: await panel.spotOf(612345.002, 5432109.001) });
    await panel.expectQuery('b');
  });

  it('shows neighbors across the antimeridian side by side, over a coastline', async () => {
    // Places all around the world put the map's edge between the two, until the camera follows.
    const world = Array.from({ length: 12 }, (_, i) => `far${i},50,${30 * i - 165}`);
    const text = ['name,lat,lon', 'west,-16.2,179.5', 'east,-16.7,-179.7', ...world].join('\n');
    const panel = await PanelPage.open(editor, 'fiji.csv', text);
    await panel.set('k', '1');
    await panel.expectNeighbors(['east']);
    await panel.button('Fit all points').click();
    await panel.search('west');
    await eventually(async () => {
      const [west, east] = [await panel.spotOf(179.5, -16.2), await panel.spotOf(180.3, -16.7)];
      assert.ok(east.x - west.x > 100 && (await panel.hasColorAt(west, isQueryColor)));
    });
    const coastPixels = await panel
      .find('canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        // The graticule is fainter than this.
        return data.filter((alpha, i) => i % 4 === 3 && alpha > 60).length;
      });
    assert.ok(coastPixels > 200, 'Vanua Levu is drawn');
    await panel.plot.click({ position: await panel.spotOf(180.3, -16.7) });
    await panel.expectQuery('east');
  });

  it('turns a cloud, in which a click still finds the right row', async () => {
    const panel = await PanelPage.open(editor, 'cloud.csv', 'name,x,y,z\na,0,0,0\nb,9,2,4\n');
    await panel.expectNeighbors(['b']);
    await panel.button('Fit all points').click();
    const neighbor = async () => {
      await panel.settled();
      await panel.find('tr.neighbor').hover();
      const [halo, plot] = [
        await panel.find('.halo').boundingBox(),
        await panel.plot.boundingBox(),
      ];
      return { x: halo.x + halo.width / 2 - plot.x, y: halo.y + halo.height / 2 - plot.y };
    };
    const before = await neighbor();
    await panel.drag(150, 0);
    const after = await neighbor();
    assert.ok(Math.abs(after.x - before.x) > 20);
    await panel.plot.click({ position: { x: 30, y: 30 } });
    await panel.plot.click({ position: after });
    await panel.expectQuery('b');
    await panel.button('Back').click();
    await panel.expectQuery('a');
  });

  it('shows many columns as principal components or as any two', async () => {
    const random = seededRandom(3);
    const rows = Array.from({ length: 60 }, (_, i) =>
      [`w${i}`, ...[1, 10, 100, 1].map((scale) => (gaussian(random) * scale).toFixed(4))].join(),
    );
    const text = ['name,acid,sugar,sulfur,ash', ...rows, 'odd,5.5,-60.5,0.5,0.5'].join('\n');
    const panel = await PanelPage.open(editor, 'wines.csv', text);
    await panel.expectText('.caption', /distances are measured in all 4 dimensions/);
    await eventually(async () =>
      assert.match(await panel.find('.axes').textContent(), /PC 1 \(\d+%\)/),
    );
    await panel.choose('View', 'Two columns');
    await panel.choose('Across', 'sugar');
    await panel.expectTexts('.axes .title', ['sugar →', '↑ acid']);
    await panel.plot.click({ position: await panel.spotOf(-60.5, 5.5) });
    await panel.expectQuery('odd');
  });
});
