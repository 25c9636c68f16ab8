import assert from 'node:assert/strict';
import { buildTree } from '../../../src/index';
import { eventually } from '../../support/editor/eventually';
import { editor } from '../../support/editor/hooks';
import { isShrinkColor, isVisitedColor, PanelPage } from '../../support/panel-page';
import { gaussian, seededRandom } from '../../support/random';

const random = seededRandom(11);
const POINTS = Array.from({ length: 800 }, (_, i) =>
  [40, 25].map((middle) => Number((middle + gaussian(random) * (i % 2 ? 12 : 2)).toFixed(4))),
);
const TEXT = ['name,x,y', ...POINTS.map((point, i) => `p${i},${point}`)].join('\n');

const treeOf = (options) => buildTree(POINTS.flat(), 2, options);

function expectFigure(panel: PanelPage, name: string, text: string | number): Promise<void> {
  return eventually(async () => assert.equal(await panel.figure(name), String(text)));
}

describe('the panel’s tree', () => {
  it('shows the statistics, charts and cells of the tree, and rebuilds it', async () => {
    const panel = await PanelPage.open(editor, 'rebuilt.csv', TEXT);
    await panel.openTab('Tree');
    await expectFigure(panel, 'Splits', treeOf({}).stats().splits);
    await panel.choose('Strategy', 'Alternate');
    await expectFigure(panel, 'Shrinks', treeOf({ strategy: 'alternate' }).stats().shrinks);
    await panel.choose('Split', 'Fair');
    await expectFigure(
      panel,
      'Nodes',
      treeOf({ strategy: 'alternate', split: 'fair' }).stats().nodes,
    );
    await panel.set('Bucket', '8');
    const stats = treeOf({ strategy: 'alternate', split: 'fair', bucketSize: 8 }).stats();
    await expectFigure(panel, 'Height', `${stats.height} (bound ${stats.heightBound})`);
    await editor.panel.getByRole('img', { name: `Leaf size. 0: ${stats.emptyLeaves};` }).waitFor();
    assert.equal(await panel.find('.chart').count(), 3);

    await panel.button('Fit all points').click();
    const shrinkPixels = async () => (await panel.spotsColored(isShrinkColor)).length;
    await eventually(async () => assert.ok((await shrinkPixels()) > 500));
    await panel.field('Depth').press('Home');
    await eventually(async () => assert.ok((await shrinkPixels()) < 50));
  });

  it('links the list of nodes to the query and the drawing', async () => {
    const panel = await PanelPage.open(editor, 'browsed.csv', TEXT);
    await panel.openTab('Tree');
    const selected = '[role=treeitem][aria-selected=true]';
    const leaf = treeOf({}).locate(POINTS[0]);
    await panel.expectText(selected, new RegExp(`leaf · ${leaf.ids.length} points`));
    assert.equal(await panel.find(selected).getAttribute('aria-level'), String(leaf.depth + 1));
    await panel.find(selected).click();
    const { lo, hi } = leaf.outer;
    await eventually(async () => {
      const wall = await panel.spotOf(lo[0], (lo[1] + 3 * hi[1]) / 4);
      assert.ok(await panel.hasColorAt(wall, isVisitedColor));
    });

    await panel.field('Nodes').press('Home');
    await panel.expectText(selected, /root split x at .* · 800 points/);
    await panel.field('Nodes').press('ArrowLeft');
    await eventually(async () => assert.equal(await panel.find('[role=treeitem]').count(), 1));
    await panel.field('Nodes').press('ArrowRight');
    await panel.field('Nodes').press('ArrowDown');
    await panel.expectText(selected, /^\s*low /);
  });

  it('steps and plays through the real search, and checks what ε costs', async () => {
    const searchOf = (eps) => {
      const steps = [];
      const found = treeOf({}).nearest(POINTS[0], {
        k: 40,
        eps,
        exclude: 0,
        onStep: (step) => steps.push(step),
      });
      return { steps, ...found };
    };
    const panel = await PanelPage.open(editor, 'traced.csv', TEXT);
    await panel.set('k', '40');
    await panel.openTab('Search');
    const { steps, distances } = searchOf(0);
    const step = '.slider:has-text("Step") .reading';
    await panel.expectTexts(step, [`${steps.length} of ${steps.length}`]);
    const shown = async (name) => parseFloat(await panel.figure(name));
    assert.ok(Math.abs((await shown('Best δ')) - distances[39]) < 1e-3);
    await panel.field('Step').press('Home');
    await expectFigure(panel, 'Best δ', '∞');
    await panel.button('Next step').click();
    await panel.expectTexts(step, [`2 of ${steps.length}`]);
    assert.ok(Math.abs((await shown('Cell at')) - steps[1].distance) < 1e-3);
    await panel.button('Play').click();
    await panel.expectTexts(step, [`${steps.length} of ${steps.length}`]);
    await panel.button('Verify').click();
    await panel.expectText('.verified', /Brute force over 800 points agrees, row for row/);

    await panel.field('Allowed error').press('End');
    const rough = treeOf({}).nearest(POINTS[0], { k: 40, eps: 10, exclude: 0 });
    const error = Math.max(
      ...rough.distances.map((distance, rank) => distance / distances[rank] - 1),
    );
    assert.ok(error > 0);
    await panel.expectText(
      '.accuracy',
      new RegExp(`Real error ${Number((100 * error).toFixed(2))}%`),
    );
    await panel.expectText('[aria-label="Cells visited"]', /bound .* is 9\./);
    await eventually(async () =>
      assert.ok(Math.abs((await shown('Best δ')) / (await shown('Stop past')) - 11) < 0.02),
    );
    assert.equal(await panel.find('.verified').count(), 0);
    await panel.button('Verify').click();
    await panel.expectText('.verified', /agrees, within ε/);
  });
});
