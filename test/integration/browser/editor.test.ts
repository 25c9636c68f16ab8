import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bruteForce, haversine } from '../../support/brute-force';
import { eventually } from '../../support/editor/eventually';
import { editor } from '../../support/editor/hooks';
import { recordsOf } from '../../support/inquiries';
import { PanelPage } from '../../support/panel-page';
import { repeatLines } from '../../support/tables';

const TOWNS = 'name,lat,lon\nOslo,59.91,10.75\nBergen,60.39,5.32\nDrammen,59.74,10.2\nNowhere,,\n';
const TRIPS =
  'trip,pickup_lat,pickup_lon,dropoff_lat,dropoff_lon\n' +
  'first,40.1,-74.1,41.5,-73.5\nsecond,40.2,-74.1,45.5,-70.5\nthird,44.5,-70.5,41.6,-73.5\n';

const status = () => editor.page.locator('[id="nearby.nearby.nearby.status"]');
const expectStatus = (pattern) =>
  eventually(async () => assert.match(await status().innerText(), pattern));

describe('the hover', () => {
  it('links each neighbor to its line, whatever the file is called', async () => {
    await editor.openFile('towns (é) 100%25.csv', TOWNS);
    const hover = await editor.hoverLine(2, 'Drammen');
    const distance = haversine([59.91, 10.75], [59.74, 10.2]).toFixed(3);
    assert.match(await hover.innerText(), new RegExp(`Drammen\\s+${distance} km\\s+4\\s+Bergen`));
    await editor.screenshot('hover');
    await hover.getByText('Drammen').click();
    await editor.waitForCursorLine(4);

    await (await editor.hoverLine(3, 'Explore')).getByText('Explore').click();
    await new PanelPage(editor).expectQuery('Bergen');
  });

  it('shows markup as text', async () => {
    const labels = [
      '<b>b</b> **s** | `c`',
      '[x](command:workbench.action.quit) $(zap)',
      'https://example.com &amp; \\',
    ];
    await editor.openFile(
      'markup.csv',
      `name,x,y\nq,0,0\n${labels.map((label, i) => `${label},${i + 1},0\n`).join('')}`,
    );
    const hover = await editor.hoverLine(2, 'Nearest to q');
    assert.deepEqual(await hover.locator('td a').allInnerTexts(), labels);
    assert.equal(await hover.locator('td :is(b, strong, code, .codicon)').count(), 0);
  });
});

describe('the palette and menus', () => {
  const panel = () => new PanelPage(editor);

  it('look up several selected rows from the title bar', async () => {
    await editor.openFile('towns.csv', TOWNS);
    await editor.goToLine(2);
    await editor.page.keyboard.press('Shift+ArrowDown');
    await editor.page.keyboard.press('Shift+ArrowDown');
    await editor.page
      .locator('.editor-actions')
      .getByLabel(/^Find Nearest Neighbors/)
      .click();
    await panel().expectQuery('Oslo', 'Bergen');
  });

  it('look up the row under the context menu', async () => {
    await editor.openFile('menu.csv', TOWNS);
    await editor.page
      .locator('.view-line', { hasText: 'Drammen' })
      .click({ button: 'right', position: { x: 9, y: 8 } });
    await chooseFromMenu('Find Nearest Neighbors');
    await panel().expectQuery('Drammen');
  });

  it('take typed coordinates, and say what is wrong with them', async () => {
    await editor.openFile('typed.csv', TOWNS);
    await editor.runCommand('Nearby: Find Nearest Neighbors to Coordinates…');
    await editor.fillInput('120, 5');
    await editor.quickInput.getByText(/past ±90/).waitFor();
    await editor.fillInput('60.4, 5.3');
    await panel().expectNeighbors(['Bergen', 'Drammen', 'Oslo']);
  });

  it('find a row by its label', async () => {
    await editor.openFile('find.csv', TOWNS);
    await editor.runCommand('Nearby: Find Row by Label…');
    await editor.quickInput.getByPlaceholder('Type a label').fill('dram');
    await editor.pick('Drammen');
    await panel().expectQuery('Drammen');
    await editor.waitForCursorLine(4);
  });

  it('count skipped rows in the status bar, and lead to them', async () => {
    await editor.openFile('skips.csv', TOWNS);
    await expectStatus(/lat, lon · great-circle · 1 skipped/);
    await status().click();
    await editor.screenshot('reading-menu');
    await editor.pick('Show 1 skipped row');
    await editor.panel.getByText('lat is empty').waitFor();
  });

  it('offer the other reading one click away, and remember it', async () => {
    await editor.openFile('trips.csv', TRIPS);
    await expectStatus(/pickup_lat, pickup_lon/);
    await status().click();
    await editor.pick('Use dropoff_lat, dropoff_lon');
    await editor.hoverLine(2, /Line\s*third/);
    await editor.reload();
    await expectStatus(/dropoff_lat, dropoff_lon/);
    await status().click();
    await editor.pick('Go back to the guess');
    await expectStatus(/pickup_lat, pickup_lon/);
  });

  it('change the metric and the label', async () => {
    await editor.openFile('metric.csv', 'name,code,x,y\nalpha,A,0,0\nbravo,B,3,4\n');
    await expectStatus(/euclidean/);
    await status().click();
    await editor.pick('Change the metric');
    await editor.pick('manhattan');
    await expectStatus(/manhattan/);
    await status().click();
    await editor.pick('Change the label');
    await editor.pick(/^code/);
    await editor.hoverLine(2, /B\s*7\.0000/);
  });

  it('ask for columns where none can be guessed', async () => {
    await editor.openFile('ids.csv', 'name,id,zip\na,1,10001\nb,2,10009\nc,3,10002\n');
    await editor.goToLine(2);
    await editor.runCommand('Nearby: Find Nearest Neighbors');
    await editor.pick(/^zip/);
    await editor.screenshot('column-picker');
    await editor.quickInput.getByRole('button', { name: 'OK' }).click();
    await editor.pick('euclidean');
    await panel().expectNeighbors(['c', 'b']);
  });

  it('ask for the decimal mark where numbers have two readings', async () => {
    await editor.openFile('marks.tsv', 'name\tx\ty\na\t1,250\t0\nb\t2,250\t0\n');
    await editor.runCommand('Nearby: Find Nearest Neighbors');
    await editor.pick('A comma');
    await editor.hoverLine(2, /b\s*1\.0000/);
  });

  it('show markup as text in pickers, the status bar and the panel', async () => {
    const label = '$(zap) <img src=x> [a](command:b)';
    await editor.openFile('icons.csv', `name,$(zap) x,$(zap) y\nq,0,0\n${label},1,1\n`);
    await editor.runCommand('Nearby: Find Row by Label…');
    await editor.quickInput.getByPlaceholder('Type a label').fill('img');
    await editor.quickPickItems.filter({ hasText: '<img src=x>' }).waitFor();
    await expectStatus(/zap/);
    assert.equal(await editor.page.locator('.codicon-zap').count(), 0);
    await editor.pick('img');
    await panel().expectQuery(label);
    assert.equal(await panel().find('img').count(), 0);
  });

  it('name the cause when a file cannot be read, as plain text', async () => {
    await editor.openFile('words.csv', 'name,[x](command:workbench.action.quit)\na,b\nc,d\n');
    await editor.runCommand('Nearby: Find Nearest Neighbors');
    const notification = editor.notification('look like coordinates');
    await notification.waitFor();
    assert.equal(await notification.locator('.notification-list-item-message a').count(), 0);
  });
});

describe('a file over 50 MB', () => {
  it('is searched from disk, and must be saved once edited', async () => {
    const filler = 'x'.repeat(200);
    editor.writeFile(
      'huge.csv',
      `name,x,y,note\n${repeatLines(260_000, (i) => `p${i + 1},${i * i},0,${filler}`)}`,
    );
    await editor.page.getByRole('treeitem', { name: 'huge.csv' }).click({ button: 'right' });
    await chooseFromMenu('Find Nearest Neighbors');
    await editor.quickInput.getByText('over 50 MB').waitFor();
    await editor.quickInput.getByPlaceholder('Type a label').fill('p250000');
    await editor.pick('row 250000');
    const panel = new PanelPage(editor);
    await panel.expectQuery('p250000');
    await panel.find('tr.neighbor .label').first().click();
    await editor.page.locator('.active-line-number', { hasText: '250000' }).waitFor();
    await editor.screenshot('over-50-mb');

    await editor.page
      .locator('.view-line', { hasText: 'p249999,' })
      .click({ position: { x: 1, y: 8 } });
    await editor.page.keyboard.type('edited-');
    await editor.panel.getByText('Save huge.csv first').waitFor();
    await editor.page.keyboard.press('ControlOrMeta+s');
    await panel.expectText('tr.neighbor .label', /edited-/);
  });
});

describe('the reference files', () => {
  before(function () {
    if (!process.env.NEARBY_SHARED) this.skip();
  });

  const NEAREST = [
    ['navaids.csv', 5121, /Nearest to Labasa.*Line\s*Matei\s*90\.802 km\s*6232/s],
    ['volcano_db.csv', 1287, /Nearest to Taveuni.*Line\s*Koro\s*87\.038 km\s*664/s],
    ['earthquakes-23k.csv', 2369, /Line\s*\S+\s*6\.310 km\s*16074/],
  ] as const;
  for (const [name, line, expected] of NEAREST) {
    it(`give the known neighbor in ${name}`, async () => {
      await editor.openFile(editor.copyFile(join(process.env.NEARBY_SHARED, 'data', name)));
      await editor.hoverLine(line, expected);
    });
  }

  for (const name of ['us-airports.csv', 'zipcodes.csv']) {
    it(`agree with brute force in ${name}`, async () => {
      const path = editor.copyFile(join(process.env.NEARBY_SHARED, 'data', name));
      const places = recordsOf(readFileSync(path, 'utf8')).map((record) => [
        +record.latitude,
        +record.longitude,
      ]);
      await editor.openFile(path);
      for (const id of [0, 1234, 3000]) {
        const { ids } = bruteForce(places, places[id], { k: 5, exclude: id, measure: haversine });
        const hover = await editor.hoverLine(id + 2, 'Nearest to');
        const lines = await hover.locator('td:last-child').allInnerTexts();
        assert.deepEqual(
          lines.map(Number),
          ids.map((found) => found + 2),
        );
      }
    });
  }
});

/** A menu ignores clicks for a moment after it opens. */
async function chooseFromMenu(name) {
  const item = editor.page.getByRole('menuitem', { name });
  await item.waitFor();
  await eventually(async () => {
    if (await item.isVisible()) await item.click();
    await item.waitFor({ state: 'hidden', timeout: 500 });
  });
}
