import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Editor } from '../../support/editor/driver';
import { PanelPage } from '../../support/panel-page';
import { embeddingsCsv, pointsCsv } from '../rig/csv-files';
import {
  firstPicture,
  LONGEST_WAIT,
  probe,
  SETTLE_MILLISECONDS,
  withProbedEditor,
} from '../rig/editor';
import { below, section } from '../rig/report';

const HIDDEN_BYTES = 50 * 2 ** 20;

/** From the end of `act` until `locator` matches something, or until it no longer does. */
async function time(act, locator, present = true): Promise<number> {
  await act();
  const start = performance.now();
  while ((await locator.count().catch(() => 0)) > 0 !== present) {
    if (performance.now() - start > LONGEST_WAIT) throw new Error(`Waited in vain for ${locator}.`);
    await sleep(performance.now() - start > 1000 ? 100 : 10);
  }
  return performance.now() - start;
}

const shownAsQuery = (editor: Editor, row: number) =>
  new PanelPage(editor).find('tr.query .label').getByText(`p${row}`, { exact: true });

/** As VS Code reports it: loading the code and running `activate`, once the window is at rest. */
async function activation(editor: Editor): Promise<number> {
  await sleep(3000);
  await probe(editor, 'activation');
  await editor.runCommand('Developer: Show Running Extensions');
  const entry = editor.page
    .locator('.runtime-extensions-editor .extension')
    .filter({ has: editor.page.getByText('Nearby', { exact: true }) });
  const [, milliseconds] = /Activation: (\d+)ms/.exec(await entry.innerText());
  await editor.closeAllEditors();
  return Number(milliseconds);
}

async function pickRow(editor: Editor, row: number) {
  await editor.quickInput.getByPlaceholder('Type a label').fill(`row ${row}`);
  return time(() => editor.pick(`Row ${row}`), shownAsQuery(editor, row));
}

/** Reading, building and opening the panel. A hidden file first asks for a row, which is not timed. */
async function firstResults(editor: Editor, hidden: boolean) {
  const command = () => editor.runCommand('Nearby: Find Nearest Neighbors');
  if (!hidden) return time(() => editor.goToLine(6).then(command), shownAsQuery(editor, 5));
  return (
    (await time(command, editor.quickInput.getByText('Which row?'))) + (await pickRow(editor, 5))
  );
}

async function analyses(editor: Editor, radius: number) {
  const panel = new PanelPage(editor);
  const figures = {};
  for (const question of ['Count within a radius', 'Duplicates', 'Outliers', 'Nearest join']) {
    await panel.choose('Question', question);
    if (question.startsWith('Count')) await panel.set('Within', radius.toFixed(2));
    figures[question] = await time(() => panel.button('Run').click(), panel.find('.findings'));
  }
  await panel.button('Export…').click();
  figures['Export of that join'] = await time(
    () => editor.saveAs('joined.csv'),
    editor.page.locator('.tab', { hasText: 'joined.csv' }),
  );
  return figures;
}

/** Until the panel says so. The threads stop at their next look at the flag, a few milliseconds on. */
async function cancel(editor: Editor, hidden: boolean) {
  const panel = new PanelPage(editor);
  await panel.choose('Question', 'Outliers');
  await panel.set('Neighbors', '900');
  await panel.button('Run').click();
  await panel.find('.job').filter({ hasText: 'Searching' }).waitFor();
  const busy = hidden ? {} : { 'Hover while all threads search': await probe(editor, 'hover') };
  const milliseconds = await time(
    () => panel.button('Cancel').first().click(),
    panel.find('[role=alert]'),
  );
  await panel.set('Neighbors', '');
  await panel.choose('Question', 'Duplicates');
  return { ...busy, Cancel: milliseconds };
}

async function measure(editor: Editor, path: string, rows: number, radius: number) {
  const hidden = statSync(path).size > HIDDEN_BYTES;
  const figures: Record<string, number> = { Activation: await activation(editor) };
  await editor.openFile(path);
  await sleep(2000);
  const idle = await probe(editor, 'load');
  const picture = await firstPicture(editor, async () => {
    figures['Command to first results'] = await firstResults(editor, hidden);
  });
  figures['Index to first picture'] = picture;
  await sleep(SETTLE_MILLISECONDS);
  const indexed = await probe(editor, 'load');
  figures['Host memory added, MB'] = indexed.megabytes - idle.megabytes;
  await editor.runCommand('Nearby: Find Row by Label…');
  figures['Palette to results'] = await pickRow(editor, 7);
  if (!hidden) {
    figures.Hover = await probe(editor, 'hover');
    figures['Edit to fresh answer'] = await probe(editor, 'edit');
  }
  await new PanelPage(editor).openTab('All rows');
  if (rows >= 1e5) Object.assign(figures, await cancel(editor, hidden));
  Object.assign(figures, await analyses(editor, radius));
  await editor.closeAllEditors();
  await sleep(SETTLE_MILLISECONDS);
  const { stall, megabytes } = await probe(editor, 'load');
  figures['Left after closing, MB'] = megabytes - idle.megabytes;
  return { ...figures, 'Longest stall of the host': Math.max(stall, indexed.stall) };
}

const LIMITS = { Activation: 50, Hover: 10, Cancel: 200, 'Longest stall of the host': 50 };

export async function* editor({ scale, sets }) {
  const files = [
    ...[1e3, 1e5, 1e6, 1e7].map((rows) => ({
      name: rows.toLocaleString('en-US'),
      rows,
      make: (count) => pointsCsv(count, 3),
      // About 30 rows fall within this radius.
      radius: 1930 / Math.cbrt(rows * scale),
    })),
    { name: '100,000 × 384', rows: 1e5, make: embeddingsCsv, radius: 0.07 },
  ].filter(({ name }) => sets(name));
  const columns = [];
  for (const { rows, make, radius } of files) {
    const count = Math.max(1000, rows * scale);
    columns.push(await withProbedEditor((editor) => measure(editor, make(count), count, radius)));
  }
  const steps = [
    ...new Set(
      columns
        .toSorted((a, b) => Object.keys(b).length - Object.keys(a).length)
        .flatMap(Object.keys),
    ),
  ];
  yield section(
    'In the editor',
    'Milliseconds, one run each in a fresh window, by the number of rows.',
    ['Step', ...files.map(({ name }) => name)],
    steps.map((step) => [
      LIMITS[step] ? `${step} (< ${LIMITS[step]})` : step,
      ...columns.map((figures) =>
        step in figures
          ? below(figures[step], LIMITS[step] ?? Infinity, step.startsWith('Hover') ? 1 : 0)
          : '–',
      ),
    ]),
  );
}
