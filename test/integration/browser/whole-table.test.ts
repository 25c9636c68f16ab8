import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { eventually } from '../../support/editor/eventually';
import { editor } from '../../support/editor/hooks';
import { recordsOf } from '../../support/inquiries';
import { PanelPage } from '../../support/panel-page';
import { seededRandom } from '../../support/random';
import { repeatLines } from '../../support/tables';

const SITES =
  'name,x,y,beds\nash,0,0,10\nbirch,0,0,200\ncedar,3,4,300\ndogwood,6,8,20\nelm,60,80,5\n';
const DEPOTS = 'depot;Y;X;open\nnorth;90;60;yes\nsouth;-1;0;yes\nshut;8;6;no\n';

const cloud = (size) => {
  const random = seededRandom(1);
  return `x,y\n${repeatLines(size, () => `${random().toFixed(6)},${random().toFixed(6)}`)}`;
};

/** Answers the prompt that has these words. */
async function answer(prompt, text) {
  await editor.quickInput.getByText(prompt).first().waitFor();
  await editor.fillInput(text);
}

async function pickFile(name) {
  await editor.quickInput.getByPlaceholder('The file to search').fill(name);
  await editor.pick(name);
}

async function exported(name, column) {
  await editor.saveAs(name);
  await editor.page.locator('.tab.active', { hasText: name }).waitFor();
  return recordsOf(readFileSync(editor.path(name), 'utf8'))
    .map((record) => record[column])
    .join();
}

describe('whole-table commands', () => {
  it('join to another file, with a limit and a filter', async () => {
    editor.writeFile('depots.csv', DEPOTS);
    await editor.openFile('sites.csv', SITES);
    await editor.runCommand('Nearby: Join to Nearest Rows…');
    await pickFile('depots.csv');
    await answer('How many matches', '1');
    await answer('greatest distance', '10');
    await answer('Find only the rows', 'opne=yes');
    await editor.quickInput.getByText('no column "opne"').waitFor();
    await editor.fillInput('open=yes');
    assert.equal(await exported('joined.csv', 'neighbor_depot'), 'south,south,south,,north');
    await editor.notification('Matched 4 of 5 rows').waitFor();
    await editor.screenshot('palette-join');
  });

  it('count, group duplicates and flag outliers, from unsaved text too', async () => {
    await editor.openFile('every.csv', SITES);
    await editor.runCommand('Nearby: Count Rows Within a Radius…');
    await editor.pick('this file');
    await answer('The radius', '5');
    await answer('Find only the rows', '');
    assert.equal(await exported('counts.csv', 'neighbor_count'), '2,2,3,1,0');

    await editor.openFile('every.csv');
    await editor.runCommand('Nearby: Find Outliers…');
    await answer('How many neighbors', '2');
    await answer('standard deviations', '1');
    assert.equal(await exported('outliers.csv', 'outlier'), 'false,false,false,false,true');

    await editor.openFile('every.csv');
    await editor.goToLine(7);
    await editor.page.keyboard.type('fir,60,80,1');
    await editor.runCommand('Nearby: Find Duplicates…');
    await answer('How far apart', '0');
    assert.equal(await exported('groups.csv', 'duplicate_group'), '1,1,,,2,2');
  });

  it('say so when the two files are not in one space', async () => {
    editor.writeFile('degrees.csv', 'lat,lon\n1,2\n');
    await editor.openFile('plane.csv', SITES);
    const panel = await PanelPage.open(editor, 'plane.csv');
    await panel.openTab('All rows');
    await panel.button(/^in this file/).click();
    await pickFile('degrees.csv');
    await panel.button('Run').click();
    await panel.expectText('[role=alert]', /Degrees cannot be measured against plain numbers/);
  });

  it('answer a hover during a long join, and leave no file when cancelled', async () => {
    await editor.openFile('long.csv', cloud(200_000));
    await editor.runCommand('Nearby: Join to Nearest Rows…');
    await editor.pick('this file');
    await answer('How many matches', '3000');
    await answer('greatest distance', '');
    await answer('Find only the rows', '');
    await editor.saveAs('never.csv');
    const progress = editor.notification('Exporting from long.csv');
    await progress.waitFor();
    await editor.hoverLine(3, 'Nearest to');
    await progress.getByRole('button', { name: 'Cancel' }).click();
    await eventually(() =>
      assert.deepEqual(
        readdirSync(editor.path('.')).filter((name) => name.endsWith('.partial')),
        [],
      ),
    );
    assert.equal(existsSync(editor.path('never.csv')), false);
  });
});

describe('a filter', () => {
  it('applies to the panel and the hover, through edits, until it is cleared', async () => {
    const panel = await PanelPage.open(editor, 'filtered.csv', SITES);
    await panel.set('Where', 'beds<100');
    await panel.expectNeighbors(['dogwood', 'elm']);
    await panel.expectText('.reading-line', /3 of 5 points/);
    await editor.hoverLine(2, /Line\s*dogwood.*where beds<100/s);

    await editor.runCommand('View: Focus First Editor Group');
    await editor.goToLine(6);
    await editor.page.keyboard.press('End');
    await editor.page.keyboard.type('000');
    await panel.expectText('.reading-line', /2 of 5 points/);

    await panel.set('Where', 'bedz<100');
    await panel.expectText('footer', /no column "bedz"/);
    await editor.runCommand('View: Focus First Editor Group');
    await editor.goToLine(2);
    await editor.runCommand('Nearby: Filter Neighbors…');
    await answer('Find only the rows', '');
    await panel.expectNeighbors(['birch', 'cedar', 'dogwood', 'elm']);
  });
});

describe('the panel’s tab for all rows', () => {
  async function ask(name, question) {
    const panel = await PanelPage.open(editor, name, SITES);
    await panel.openTab('All rows');
    await panel.choose('Question', question);
    return panel;
  }

  it('draws a join with both sets, follows the other file, and exports', async () => {
    editor.writeFile('stores.csv', DEPOTS);
    const panel = await ask('linked.csv', 'Nearest join');
    await panel.button(/^in this file/).click();
    await pickFile('stores.csv');
    await panel.button('Run').click();
    await panel.expectText(
      '.findings',
      /Matched 5 of 5 rows.*mean 3\.4000, median 1\.0000, RMS 5\.0398, maximum 10\.0000/,
    );
    await panel.button('Fit all points').click();
    // Halfway from elm to the north depot there is nothing but their link.
    const halfway = await panel.spotOf(60, 85);
    const orange = (red, green, blue) => red > 200 && green < 215 && red - blue > 50;
    await eventually(async () => {
      const spots = await panel.spotsColored(orange);
      assert.ok(spots.some(({ x, y }) => Math.hypot(x - halfway.x, y - halfway.y) < 3));
    });

    await panel.set('Matches where', 'depot=north');
    await panel.expectTexts('.ranking button', ['ash', 'birch', 'cedar', 'dogwood', 'elm']);
    editor.writeFile('stores.csv', DEPOTS.replace('90;60', '0;0'));
    await panel.expectText('.findings', /maximum 100\.0000/);
    await panel.button('Export…').click();
    assert.equal(await exported('from-panel.csv', 'neighbor_distance'), '0,0,5,10,100');
  });

  it('ranks and colors outliers, and a brush selects their rows', async () => {
    const panel = await ask('stray.csv', 'Outliers');
    await panel.set('Neighbors', '1');
    await panel.button('Run').click();
    await panel.expectTexts('.ranking button', ['elm', 'cedar', 'dogwood', 'ash', 'birch']);
    await panel.expectTexts('.ranking .badge', ['outlier']);
    await panel.expectText('[aria-label=Legend]', /0.*90/s);

    const { x, y, width } = await panel.find('.histogram svg').boundingBox();
    await editor.page.mouse.move(x + 0.04 * width, y + 20);
    await editor.page.mouse.down();
    await editor.page.mouse.move(x + 0.5 * width, y + 20, { steps: 3 });
    await editor.page.mouse.up();
    await panel.expectTexts('.ranking button', ['cedar', 'dogwood']);
    await panel.expectText('.selected', /2 rows selected/);
    await editor.page.locator('.tab', { hasText: /^stray.csv/ }).click();
    await editor.statusBarItem('2 selections').waitFor();

    await panel.button('Select the outliers').click();
    await panel.expectTexts('.ranking button', ['elm']);
    await editor.waitForCursorLine(6);
  });

  it('stops its work when closed midway, and the next command is answered', async () => {
    const panel = await PanelPage.open(editor, 'closed.csv', cloud(100_000));
    await panel.openTab('All rows');
    await panel.choose('Question', 'Outliers');
    await panel.set('Neighbors', '50000');
    await panel.button('Run').click();
    await panel.find('.job').filter({ hasText: 'Searching' }).waitFor();
    await editor.page
      .locator('.tab', { hasText: 'Nearby: closed.csv' })
      .click({ button: 'middle' });
    // Left running, the search would hold every thread for long work, and this could not be indexed.
    await (await PanelPage.open(editor, 'after.csv', SITES)).expectQuery('ash');
    assert.deepEqual(await editor.notifications(), []);
  });

  it('counts and groups', async () => {
    const panel = await ask('grouped.csv', 'Count within a radius');
    await panel.set('Within', '5');
    await panel.button('Run').click();
    await panel.expectText('.ranking tbody tr', /cedar\s+3\s+3/);
    await panel.choose('Question', 'Duplicates');
    await panel.button('Run').click();
    await panel.expectText('.findings', /2 of 5 rows, in 1 group/);
    await panel.set('Tolerance', '5');
    await panel.expectText('.findings', /4 of 5 rows, in 1 group/);
  });
});

describe('the study', () => {
  it('runs from the palette, can be cancelled, exports, and draws the Voronoi diagram', async () => {
    await editor.openFile('studied.csv', cloud(300));
    await editor.runCommand('Nearby: Study This Index');
    const panel = new PanelPage(editor);
    await panel.button('Cancel').click();
    await panel.expectText('[role=alert]', /Cancelled/);
    await panel.button('Study this index').click();
    await panel.expectText('.findings', /ε/);
    assert.equal(await panel.find('.chart.log').count(), 4);

    await panel.set('ε', '77');
    const apply = panel.button(/^Use ε/);
    const [recommended] = /[\d.]+$/.exec(await apply.innerText());
    await apply.click();
    assert.equal(await panel.field('ε').inputValue(), recommended);

    const tinted = async () =>
      (await panel.spotsColored((red, green, blue) => red - blue > 25)).length;
    assert.ok((await tinted()) < 500);
    await panel.field('Draw the Voronoi diagram').check();
    await panel.expectText('.voronoi-size', /\d cells/);
    await eventually(async () => assert.ok((await tinted()) > 10_000));

    await panel.button('Export the table…').click();
    assert.match(await exported('study.csv', 'part'), /sweep.*structures.*space-time/);
  });
});
