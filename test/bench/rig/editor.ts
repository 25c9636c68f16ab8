import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Editor } from '../../support/editor/driver';
import { eventually } from '../../support/editor/eventually';
import { PanelPage } from '../../support/panel-page';

/** Long enough for memory that is no longer used to be given back. */
export const SETTLE_MILLISECONDS = 6000;
export const LONGEST_WAIT = 600_000;

/** A fresh window, with the extension that measures Nearby from inside its host. */
export async function withProbedEditor(use) {
  const editor = await Editor.launch({
    extension: join(__dirname, '../probe'),
    settings: {
      'nearby.autoIndexMegabytes': 0,
      'workbench.editorLargeFileConfirmation': 50,
      // VS Code's own port scan and conflict search share the host's thread, and would hide Nearby.
      'remote.autoForwardPortsSource': 'output',
      'merge-conflict.codeLens.enabled': false,
      'merge-conflict.decorators.enabled': false,
    },
  });
  try {
    return await use(editor);
  } catch (error) {
    console.error(`Screenshot: ${await editor.screenshot('editor benchmark')}`);
    throw error;
  } finally {
    await editor.close();
  }
}

export async function probe(editor: Editor, name: string) {
  const output = editor.path('probe.json');
  rmSync(output, { force: true });
  await editor.runCommand(`Probe: ${name}`);
  return eventually(() => JSON.parse(readFileSync(output, 'utf8')), LONGEST_WAIT);
}

/** The panel opens as soon as the index is ready, so its tab marks that moment. */
export async function firstPicture(editor: Editor, openPanel): Promise<number> {
  const opened = await editor.page.evaluateHandle(`({ time: new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (document.querySelectorAll('.tabs-container .tab').length < 2) return;
      observer.disconnect();
      resolve(Date.now());
    }).observe(document.querySelector('.part.editor'), { childList: true, subtree: true });
  }) })`);
  await openPanel();
  const start = await opened.evaluate(({ time }) => time);
  const panel = new PanelPage(editor);
  await panel.settled();
  const end = await panel.plot.evaluate(
    () => performance.timeOrigin + performance.getEntriesByName('first-picture')[0].startTime,
  );
  return end - start;
}
