import assert from 'node:assert/strict';
import { Editor } from '../../support/editor/driver';
import { editor } from '../../support/editor/hooks';
import { PanelPage } from '../../support/panel-page';

describe('a first run', () => {
  it('goes from the walkthrough to the neighbors of a sample', async () => {
    await editor.runCommand('Welcome: Open Walkthrough...');
    await editor.quickInput.locator('input[type=text]').fill('Nearby');
    await editor.pick('Get Started with Nearby');
    await editor.page.getByRole('button', { name: 'Open the Sample' }).click();
    await editor.statusBarItem('latitude, longitude').waitFor();
    await editor.page.getByText('See what is near a row').click();
    await editor.page
      .locator('.getting-started-step')
      .getByText('Find Nearest Neighbors', { exact: true })
      .click();
    await new PanelPage(editor).expectQuery('Thigpen');
    await editor.screenshot('walkthrough');
  });

  it('offers its commands only where there can be a table', async () => {
    const offered = async () => {
      await editor.page.keyboard.press('F1');
      await editor.quickInput.locator('input[type=text]').fill('>Nearby: ');
      await editor.quickPickItems.filter({ hasText: 'Open Sample' }).waitFor();
      const count = await editor.quickPickItems.filter({ hasText: 'Nearby: Find Nearest' }).count();
      await editor.page.keyboard.press('Escape');
      return count;
    };
    await editor.openFile('script.js', 'run();\n');
    assert.equal(await offered(), 0);
    await editor.openFile('TABLE.CSV', 'x,y\n0,0\n');
    assert.equal(await offered(), 2);
  });

  it('works in Restricted Mode', async () => {
    const settings = { 'security.workspace.trust.startupPrompt': 'never' };
    const restricted = await Editor.launch({ restricted: true, settings });
    try {
      await restricted.statusBarItem('Restricted Mode').waitFor();
      const panel = await PanelPage.open(restricted, 'untrusted.csv', 'name,x,y\na,0,0\nb,1,1\n');
      await panel.expectNeighbors(['b']);
    } finally {
      await restricted.close();
    }
  });
});
