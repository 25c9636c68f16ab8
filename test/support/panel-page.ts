import assert from 'node:assert/strict';
import type { Locator } from 'playwright-core';
import { PNG } from 'pngjs';
import type { Editor } from './editor/driver';
import { eventually } from './editor/eventually';

export type Spot = { x: number; y: number };
type ColorTest = (red: number, green: number, blue: number) => boolean;

// By hue, so that they hold in every theme and through blending.
export const isPointColor: ColorTest = (r, g, b) => b > g + 15 && g > r + 25;
export const isQueryColor: ColorTest = (r, g, b) => r > b + 40 && b > g + 30;
export const isNeighborColor: ColorTest = (r, g, b) => r > g + 15 && g > b + 25;
export const isShrinkColor: ColorTest = (r, g, b) => b > r + 35 && r > g + 12;
export const isVisitedColor: ColorTest = (r, g, b) => g > r + 90 && g > b + 20;

/** Nearby's panel, as a person sees and uses it. */
export class PanelPage {
  constructor(private readonly editor: Editor) {}

  /** Opens a file, and looks up the row on `line`. */
  static async open(editor: Editor, name: string, content?: string, line = 2): Promise<PanelPage> {
    await editor.openFile(name, content);
    await editor.goToLine(line);
    await editor.runCommand('Nearby: Find Nearest Neighbors');
    const panel = new PanelPage(editor);
    await panel.find('table.results').waitFor();
    return panel;
  }

  find(selector: string): Locator {
    return this.editor.panel.locator(selector);
  }

  button(name: string | RegExp): Locator {
    return this.editor.panel.getByRole('button', { name, exact: true });
  }

  field(name: string): Locator {
    return this.editor.panel.getByLabel(name, { exact: true });
  }

  get plot(): Locator {
    return this.field('Plot');
  }

  async openTab(name: string): Promise<void> {
    await this.editor.panel.getByRole('tab', { name }).click();
  }

  async set(name: string, text: string): Promise<void> {
    await this.field(name).fill(text);
    await this.field(name).press('Enter');
  }

  async choose(name: string, label: string): Promise<void> {
    await this.field(name).selectOption({ label });
  }

  search(text: string): Promise<void> {
    return this.set('Find a label, row or coordinates', text);
  }

  /** Waits until the elements that match have exactly these texts. */
  expectTexts(selector: string, texts: string[]): Promise<void> {
    return eventually(async () => {
      const shown = await this.find(selector).allTextContents();
      assert.deepEqual(
        shown.map((text) => text.trim()),
        texts,
      );
    });
  }

  expectText(selector: string, pattern: RegExp): Promise<void> {
    return eventually(async () =>
      assert.match(await this.find(selector).first().innerText(), pattern),
    );
  }

  expectQuery(...labels: string[]): Promise<void> {
    return this.expectTexts('tr.query .label', labels);
  }

  expectNeighbors(labels: string[]): Promise<void> {
    return this.expectTexts('tr.neighbor .label', labels);
  }

  /** The value of a named figure, such as "Height". */
  figure(name: string): Promise<string> {
    return this.find(`dt:text-is("${name}") + dd`).innerText();
  }

  /** Waits until every point is drawn and the camera is at rest. */
  async settled(): Promise<void> {
    await eventually(async () => {
      await this.plot.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      assert.equal(await this.plot.getAttribute('aria-busy'), 'false');
    });
  }

  /** Where the axes' own labels say that a position is. Longitudes run from 0 to 360. */
  async spotOf(x: number, y: number): Promise<Spot> {
    await this.settled();
    const along = async (axis: 'x' | 'y', value: number): Promise<number> => {
      const [first, second] = await this.ticks(axis);
      return (
        first.at + ((value - first.value) * (second.at - first.at)) / (second.value - first.value)
      );
    };
    return { x: await along('x', x), y: await along('y', y) };
  }

  async ticks(axis: 'x' | 'y'): Promise<{ at: number; value: number }[]> {
    const labels = await this.find(`.axes .${axis} text`).evaluateAll(
      (texts, name) => texts.map((text) => [text.getAttribute(name), text.textContent]),
      axis,
    );
    return labels.map(([at, label]) => ({
      at: Number(at),
      value: valueOf(label),
    }));
  }

  expectSpot(x: number, y: number, expected: Spot): Promise<void> {
    return eventually(async () => {
      const spot = await this.spotOf(x, y);
      assert.ok(gap(spot, expected) < 1.5, `${JSON.stringify([spot, expected])} differ`);
    });
  }

  async hasColorAt(spot: Spot, test: ColorTest): Promise<boolean> {
    return (await this.spotsColored(test)).some((other) => gap(spot, other) < 2.5);
  }

  expectColorAt(spot: Spot, test: ColorTest): Promise<void> {
    return eventually(async () =>
      assert.ok(await this.hasColorAt(spot, test), `No such color at ${JSON.stringify(spot)}`),
    );
  }

  /** The status bar has no position while the panel has the focus, so this reads the margin. */
  expectLine(line: number): Promise<void> {
    const number = this.editor.page.locator('.active-line-number').first();
    return eventually(async () => assert.equal(await number.innerText(), String(line)));
  }

  /** Drags from the middle of the plot. */
  async drag(dx: number, dy: number): Promise<void> {
    const { mouse } = this.editor.page;
    const { x, y, width, height } = await this.plot.boundingBox();
    await mouse.move(x + width / 2, y + height / 2);
    await mouse.down();
    await mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 4 });
    await mouse.up();
    await this.settled();
  }

  /** The places in the plot, on screen, whose color passes a test. */
  async spotsColored(test: ColorTest): Promise<Spot[]> {
    const { width, height, data } = PNG.sync.read(await this.plot.screenshot());
    const spots: Spot[] = [];
    for (let i = 0; i < width * height; i++) {
      if (test(data[4 * i], data[4 * i + 1], data[4 * i + 2])) {
        spots.push({ x: i % width, y: Math.floor(i / width) });
      }
    }
    return spots;
  }
}

function gap(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function valueOf(label: string): number {
  const number = parseFloat(label.replace('−', '-'));
  return label.endsWith('W') ? 360 - number : label.endsWith('S') ? -number : number;
}
