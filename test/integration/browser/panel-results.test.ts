import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { eventually } from '../../support/editor/eventually';
import { editor } from '../../support/editor/hooks';
import { PanelPage } from '../../support/panel-page';

const SHOPS = `name,x,y,stock
Alder,0,0,007
Birch,3,4,10
Cedar,6,8,9
Dogwood,,1,4
<img src=x>,-1,0,=1+1
Fir,20,0,2
`;

const ISLANDS = `name,latitude,longitude
Labasa,-16.466700,179.339996
Matei,-16.690599,-179.876999
Nadi,-17.755400,177.442993
`;

describe('the panel’s results', () => {
  it('lists, sorts and explains the neighbors of a row, and leads to their lines', async () => {
    const panel = await PanelPage.open(editor, 'shops.csv', SHOPS);
    await panel.expectQuery('Alder');
    await panel.expectNeighbors(['<img src=x>', 'Birch', 'Cedar', 'Fir']);
    await panel.expectTexts('.distance', ['1.0000', '5.0000', '10.0000', '20.0000']);
    await panel.expectTexts('tr.query .cell', ['0', '0', '007']);
    await panel.expectText('.tally', /4 neighbors · exact · visited 1 node, 1 leaf, 5 points/);
    assert.equal(await panel.find('img').count(), 0);

    await panel.button('stock').click();
    await panel.expectNeighbors(['Fir', 'Cedar', 'Birch', '<img src=x>']);
    await panel.button('Distance').click();
    await panel.button('Distance').click();
    await panel.expectNeighbors(['Fir', 'Cedar', 'Birch', '<img src=x>']);
    await panel.button('#').click();

    await panel.find('tr.neighbor:has-text("Birch") .cause').click();
    await panel.expectTexts('.causes li', ['64% y', '36% x']);

    await panel.button('Birch').press('ArrowDown');
    await editor.page.keyboard.press('Enter');
    await panel.expectLine(4);
    await panel.expectQuery('Alder');
  });

  it('follows the cursor, takes several rows at once, and goes back and forward', async () => {
    const panel = await PanelPage.open(editor, 'shops.csv', SHOPS);
    await editor.page.locator('.view-line', { hasText: 'Birch' }).click();
    await panel.expectQuery('Birch');
    await editor.page.keyboard.press('ArrowDown');
    await panel.expectQuery('Cedar');
    await editor.page.keyboard.press('Shift+ArrowUp');
    await panel.expectQuery('Birch', 'Cedar');
    await panel.set('k', '1');
    await panel.expectNeighbors(['Alder', 'Birch']);

    await panel.button('Find the neighbors of Birch').click();
    await panel.expectQuery('Birch');
    await panel.button('Back').click();
    await panel.expectQuery('Birch', 'Cedar');
    await panel.button('Back').click();
    await panel.expectQuery('Alder');
    await panel.button('Forward').click();
    await panel.expectQuery('Birch', 'Cedar');
  });

  it('finds labels, rows and coordinates, within a radius', async () => {
    const panel = await PanelPage.open(editor, 'shops.csv', SHOPS);
    await panel.search('ced');
    await panel.expectQuery('Cedar');
    await panel.search('6');
    await panel.expectQuery('Fir');
    await panel.search('3, 0');
    await panel.expectQuery('3, 0');
    await panel.set('Radius', '4');
    await panel.expectNeighbors(['Alder', 'Birch', '<img src=x>']);

    await panel.set('k', '2.5');
    await panel.expectText('.refusal', /whole number/);
    await panel.set('k', '2');
    await panel.expectNeighbors(['Alder', 'Birch']);
    await panel.search('1, 2, 3');
    await panel.expectText('.results .alert', /Cannot read .* as 2 numbers/);
  });

  it('shows the guess, and distances and radii in the chosen unit', async () => {
    const panel = await PanelPage.open(editor, 'islands.csv', ISLANDS);
    await panel.expectText('.chip', /latitude, longitude · great-circle/);
    await panel.expectText('.distance', /^87\.\d{3} km$/);
    await panel.choose('Unit', 'miles');
    await panel.expectText('.distance', /^54\.\d{3} mi$/);
    await panel.set('Radius', '60');
    await panel.expectNeighbors(['Matei']);
    await panel.find('.chip').click();
    await editor.quickPickItems.filter({ hasText: 'Change the metric' }).waitFor();
  });

  it('switches to another reading in one click', async () => {
    const trips = `name,pickup_lat,pickup_lon,dropoff_lat,dropoff_lon
a,40.71,-74.01,41.51,-73.01\nb,40.72,-74.02,40.11,-74.51\nc,40.91,-74.21,41.52,-73.02\n`;
    const panel = await PanelPage.open(editor, 'trips.csv', trips);
    await panel.expectNeighbors(['b', 'c']);
    await panel.button(/^Use .*dropoff/).click();
    await panel.expectText('.chip', /dropoff_lat, dropoff_lon/);
    await panel.expectNeighbors(['c', 'b']);
  });

  it('explains skipped rows, each with a link', async () => {
    const panel = await PanelPage.open(editor, 'shops.csv', SHOPS, 5);
    await panel.expectText('.results .alert', /Row 4 \(line 5\) was skipped: x /);
    await editor.goToLine(1);
    await panel.button('1 skipped row').click();
    await panel.expectText('.skipped li', /^Line 5\s+x /);
    await panel.button('Line 5').click();
    await editor.waitForCursorLine(5);
  });

  it('marks an answer as outdated after an edit, until it is found again', async () => {
    const panel = await PanelPage.open(editor, 'shops.csv', SHOPS);
    await editor.goToLine(8);
    // A quote that never closes keeps the file unreadable for as long as the test needs.
    await editor.page.keyboard.insertText('Gum,0,0.5,"1');
    await panel.expectText('.tally', /Outdated/);
    await panel.expectText('footer', /quote/i);
    await editor.page.keyboard.insertText('"');
    await panel.expectNeighbors(['Gum', '<img src=x>', 'Birch', 'Cedar', 'Fir']);
    await panel.expectText('.tally', /^5 neighbors/);
  });

  it('copies and exports the cells as written, with formulas made inert', async () => {
    const panel = await PanelPage.open(editor, 'shops.csv', SHOPS, 3);
    await panel.set('Radius', '6');
    await panel.expectNeighbors(['Alder', 'Cedar', '<img src=x>']);
    const expected = `name,x,y,stock,query,rank,row,distance
Alder,0,0,007,row 2,1,1,5
Cedar,6,8,9,row 2,2,3,5
<img src=x>,-1,0,'=1+1,row 2,3,5,${Math.sqrt(32)}
`;
    await editor.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await panel.button('Copy the results').click();
    await eventually(async () => {
      const copied = await editor.page.evaluate(() => navigator.clipboard.readText());
      assert.equal(copied, expected.replaceAll(',', '\t'));
    });

    await panel.button('Export the results…').click();
    await editor.quickInput.getByRole('button', { name: 'OK' }).click();
    await editor.page.locator('.tab.active', { hasText: 'shops-neighbors.csv' }).waitFor();
    assert.equal(readFileSync(editor.path('shops-neighbors.csv'), 'utf8'), expected);
  });
});
