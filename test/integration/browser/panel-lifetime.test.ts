import assert from 'node:assert/strict';
import { Editor } from '../../support/editor/driver';
import { eventually } from '../../support/editor/eventually';
import { editor } from '../../support/editor/hooks';
import { isPointColor, PanelPage } from '../../support/panel-page';

const TOWNS = 'name,x,y\nAsh,0,0\nBay,1,2\nCove,5,5\nDale,9,3\n';

describe('the panel over time', () => {
  it('keeps one panel for each file, through hiding and a reload of the window', async () => {
    const panel = await PanelPage.open(editor, 'towns.csv', TOWNS, 3);
    await panel.set('k', '2');
    await panel.expectNeighbors(['Ash', 'Cove']);
    await panel.drag(-30, 10);
    const spot = await panel.spotOf(9, 3);
    await editor.page.locator('.view-line', { hasText: 'name' }).click();
    await editor.openFile('other.csv', 'name,x,y\nOak,0,0\nPine,1,1\n');
    await editor.goToLine(2);
    await editor.runCommand('Nearby: Find Nearest Neighbors');
    await panel.expectNeighbors(['Pine']);

    await editor.page.getByRole('tab', { name: 'Nearby: towns.csv' }).click();
    await panel.expectNeighbors(['Ash', 'Cove']);
    await panel.expectSpot(9, 3, spot);
    await editor.reload();
    await panel.expectNeighbors(['Ash', 'Cove']);
    await panel.expectSpot(9, 3, spot);
    await panel.expectColorAt(spot, isPointColor);
  });

  it('draws again after losing the WebGL context', async () => {
    const panel = await PanelPage.open(editor, 'towns.csv', TOWNS);
    await panel.set('k', '1');
    const loser = await panel
      .find('canvas.points')
      .evaluateHandle((canvas: HTMLCanvasElement) =>
        canvas.getContext('webgl2').getExtension('WEBGL_lose_context'),
      );
    await loser.evaluate((extension) => extension.loseContext());
    await panel.expectText('.cover', /graphics card/);
    await panel.search('Bay');
    await panel.expectNeighbors(['Ash']);
    await loser.evaluate((extension) => extension.restoreContext());
    await panel.button('Fit all points').click();
    await panel.expectColorAt(await panel.spotOf(9, 3), isPointColor);
  });

  it('works without WebGL, but for the plot', async () => {
    const plain = await Editor.launch({ webgl: false });
    try {
      const panel = await PanelPage.open(plain, 'towns.csv', TOWNS);
      await panel.expectText('.no-plot', /needs WebGL/);
      await panel.expectNeighbors(['Bay', 'Cove', 'Dale']);
      await panel.openTab('Tree');
      await panel.expectText('[role=treeitem]', /leaf · 4 points/);
      await panel.openTab('Search');
      await panel.expectText('[aria-label="Cells visited"]', /Visited 1 of 1/);
    } finally {
      await plain.close();
    }
  });

  it('follows the theme, and fits 350 pixels', async () => {
    const panel = await PanelPage.open(editor, 'towns.csv', TOWNS);
    await panel.set('k', '1');
    for (const [theme, dark] of [
      ['Dark High Contrast', true],
      ['Light Modern', false],
    ] as const) {
      await editor.runCommand('Preferences: Color Theme');
      await editor.quickInput.getByPlaceholder('Select Color Theme').fill(theme);
      await editor.pick(theme);
      await panel.expectColorAt({ x: 200, y: 4 }, (red) => red < 60 === dark);
      await panel.expectColorAt(await panel.spotOf(9, 3), isPointColor);
    }

    const viewport = editor.page.viewportSize();
    const sash = (await panel.find('main').boundingBox()).x;
    await editor.page.mouse.move(sash - 1, 400);
    await editor.page.mouse.down();
    await editor.page.mouse.move(viewport.width - 350, 400, { steps: 3 });
    await editor.page.mouse.up();
    for (const name of ['Tree', 'Search', 'Results']) {
      await panel.openTab(name);
      await eventually(async () => {
        const boxes = await panel
          .find('main, [role=tabpanel]')
          .evaluateAll((all) => all.map((box) => box.scrollWidth));
        assert.ok(
          boxes.every((width) => width <= 352),
          `${name}: ${boxes}`,
        );
      });
    }
  });

  it('says what the editor cannot do for a file over 50 MB, and does the rest', async () => {
    const filler = 'x'.repeat(2700);
    const rows = Array.from({ length: 20_000 }, (_, i) => `n${i},${i},0,${filler}`);
    await editor.openFile('large.csv', ['name,x,y,note', ...rows].join('\n'));
    await editor.runCommand('Nearby: Find Nearest Neighbors to Coordinates…');
    await editor.fillInput('15000.2, 0');
    const panel = new PanelPage(editor);
    await panel.expectText('header .note', /over 50 MB/);
    await panel.button('n15000').click();
    await panel.expectLine(15002);
  });

  it('has broken no policy and asked for nothing from outside', () => {
    assert.deepEqual(editor.problems.outsideRequests, []);
    assert.deepEqual(
      editor.problems.pageErrors.filter((error) => /webview|Policy/.test(error)),
      [],
    );
  });
});
