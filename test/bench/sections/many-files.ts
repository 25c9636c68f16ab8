import { linkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Editor } from '../../support/editor/driver';
import { PanelPage } from '../../support/panel-page';
import { csvFolder, pointsCsv } from '../rig/csv-files';
import { probe, SETTLE_MILLISECONDS, withProbedEditor } from '../rig/editor';
import { below, section } from '../rig/report';

const FILES = 20;
/** The indexes' 1 GiB, and half as much again for threads and what the allocator keeps. */
const BUDGET_MEGABYTES = 1536;

/** Leaves the file open, and its panel closed. */
async function lookUpIn(editor: Editor, path: string) {
  await editor.openFile(path);
  await editor.runCommand('View: Keep Editor');
  await editor.runCommand('Nearby: Find Nearest Neighbors');
  await editor.quickInput.getByPlaceholder('Type a label').fill('row 5');
  await editor.pick('Row 5');
  await new PanelPage(editor).expectQuery('p5');
  await editor.page.locator('.tab', { hasText: 'Nearby:' }).click({ button: 'middle' });
}

async function measure(editor: Editor, rows: number) {
  const idle = await probe(editor, 'load');
  const added = async () => {
    await sleep(SETTLE_MILLISECONDS);
    return (await probe(editor, 'load')).megabytes - idle.megabytes;
  };
  const figures = [];
  for (let file = 1; file <= FILES; file++) {
    const path = join(csvFolder, `open-${file}.csv`);
    linkSync(pointsCsv(rows), path);
    await lookUpIn(editor, path);
    if (file % 5 === 0) figures.push(below(await added(), BUDGET_MEGABYTES));
  }
  await editor.closeAllEditors();
  return [...figures, (await added()).toFixed(0)];
}

export async function* manyFiles() {
  const figures = await withProbedEditor((editor) => measure(editor, 2e6));
  yield section(
    'Twenty open files',
    `Megabytes added to the host by files of 2M rows, whose indexes take 103 MB each (< ${BUDGET_MEGABYTES}).`,
    ['5 files', '10', '15', '20', 'All closed'],
    [figures],
  );
}
