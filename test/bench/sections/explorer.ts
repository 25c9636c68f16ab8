import { median, quantile } from 'd3-array';
import { Editor } from '../../support/editor/driver';
import { eventually } from '../../support/editor/eventually';
import { PanelPage } from '../../support/panel-page';
import { gaussian, seededRandom } from '../../support/random';
import { firstPicture } from '../rig/editor';
import { below, section } from '../rig/report';

const POINTS = 1_000_000;
const CLICKS = 30;
const GESTURE_MILLISECONDS = 3000;

const random = seededRandom(1);
const towns = Array.from({ length: 300 }, () => [110 * random() - 45, 360 * random() - 180]);

const SETS: Record<string, [header: string, point: (row: number) => number[]]> = {
  plane: ['x,y', () => [1000 * random(), 1000 * random()]],
  places: ['latitude,longitude', (row) => towns[row % 300].map((x) => x + 2 * gaussian(random))],
  cloud: ['x,y,z', () => [1, 2, 3].map(() => 100 * gaussian(random))],
};

/** From each click until its results are in the page. */
async function clickTimes(panel: PanelPage): Promise<number[]> {
  const { width, height } = await panel.plot.boundingBox();
  const times = await panel.plot.evaluateHandle((plot) => {
    const measured: number[] = [];
    let clickedAt = 0;
    plot.addEventListener('click', (event) => (clickedAt = event.timeStamp), true);
    new MutationObserver(() => {
      if (clickedAt && document.querySelector('.results[aria-busy=false]')) {
        measured.push(performance.now() - clickedAt);
        clickedAt = 0;
      }
    }).observe(document.querySelector('.details'), {
      childList: true,
      characterData: true,
      subtree: true,
    });
    return measured;
  });
  for (let click = 1; click <= CLICKS; click++) {
    const [x, y] = [width, height].map((side) => side * (0.4 + 0.2 * random()));
    await panel.plot.click({ position: { x, y } });
    await eventually(async () => {
      if ((await times.jsonValue()).length < click) throw new Error('No results came.');
    });
    await panel.plot.page().waitForTimeout(250);
  }
  return times.jsonValue();
}

/** Sends one mouse event in each frame, and counts the frames. */
async function framesPerSecond(panel: PanelPage, gesture: 'pan' | 'zoom'): Promise<number> {
  await panel.button('Fit all points').click();
  await panel.settled();
  return panel.plot.evaluate(
    async (plot, { gesture, duration }) => {
      const { x, y, width, height } = plot.getBoundingClientRect();
      const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, view: window };
      if (gesture === 'pan') plot.dispatchEvent(new MouseEvent('mousedown', at));
      const start = performance.now();
      let frames = 0;
      for (; performance.now() - start < duration; frames++) {
        const swing = Math.sin((frames + 1) / 8);
        plot.dispatchEvent(
          gesture === 'pan'
            ? new MouseEvent('mousemove', { ...at, clientX: at.clientX + 80 * swing })
            : new WheelEvent('wheel', { ...at, deltaY: -100 * swing }),
        );
        await new Promise(requestAnimationFrame);
      }
      plot.dispatchEvent(new MouseEvent('mouseup', at));
      return (1000 * frames) / (performance.now() - start);
    },
    { gesture, duration: GESTURE_MILLISECONDS },
  );
}

async function measure(editor: Editor, name: string): Promise<string[]> {
  const [header, point] = SETS[name];
  const rows = Array.from({ length: POINTS }, (_, row) => point(row).map((x) => x.toFixed(4)));
  await editor.openFile(`${name}.csv`, `${header}\n${rows.join('\n')}\n`);
  const panel = new PanelPage(editor);
  const first = await firstPicture(editor, () =>
    editor.runCommand('Nearby: Find Nearest Neighbors'),
  );
  const clicks = await clickTimes(panel);
  const rates = [await framesPerSecond(panel, 'pan'), await framesPerSecond(panel, 'zoom')];
  await editor.reset();
  return [
    name,
    below(first, 1000),
    below(median(clicks), 50),
    quantile(clicks, 0.9).toFixed(0),
    ...rates.map((rate) => (rate >= 20 ? rate.toFixed(0) : `**${rate.toFixed(0)}**`)),
  ];
}

export async function* explorer({ sets }) {
  // Without indexing on opening, the command's end is the index's.
  const editor = await Editor.launch({ settings: { 'nearby.autoIndexMegabytes': 0 } });
  try {
    const rows = [];
    for (const name of Object.keys(SETS).filter(sets)) rows.push(await measure(editor, name));
    yield section(
      'The picture of 1M points',
      'Drawn by a software renderer. The first picture is timed from the index being ready.',
      [
        'Set',
        'First picture, ms (< 1000)',
        'Click to results, median ms (< 50)',
        '90th percentile',
        'Pan, fps (20)',
        'Zoom, fps (20)',
      ],
      rows,
    );
  } finally {
    await editor.close();
  }
}
