import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { FrameLocator, Locator, Page } from 'playwright-core';
import { TOOLS } from '../setup-tools';
import { chooseRuntime } from './choose-runtime';
import { eventually, PATIENCE_MS } from './eventually';
import { watchPage, type PageProblems } from './page-problems';
import { Profile, writeWithFolders, type Settings } from './profile';
import type { Window } from './runtime';

export interface LaunchOptions {
  settings?: Settings;
  /** False makes `getContext('webgl2')` return null. */
  webgl?: boolean;
  /** The folder of an extension to load beside Nearby. */
  extension?: string;
  /** Leaves the workspace untrusted. */
  restricted?: boolean;
  /** More Chromium switches. */
  flags?: string[];
  viewport?: { width: number; height: number };
}

const THEMES = {
  dark: { name: 'Default Dark Modern', className: 'vs-dark' },
  light: { name: 'Default Light Modern', className: 'vs' },
  'high-contrast': { name: 'Default High Contrast', className: 'hc-black' },
  'high-contrast-light': { name: 'Default High Contrast Light', className: 'hc-light' },
};

/** code-server notices changes here, if the file is there at the start, but not in user settings. */
const LIVE_SETTINGS = '.vscode/settings.json';

/** How long to wait for one try of a gesture that is repeated until it takes. */
const ONE_TRY = { timeout: 3000 };

/** Drives a real VS Code, with the packaged extension installed, as a person would. */
export class Editor {
  readonly page: Page;
  readonly problems: PageProblems;
  private settings: Settings = {};
  private settingsVersion = 0;

  static async launch(options: LaunchOptions = {}): Promise<Editor> {
    const { settings = {}, webgl = true, flags = [] } = options;
    const runtime = await chooseRuntime();
    const profile = new Profile(
      { 'files.exclude': { '.vscode': true }, ...settings },
      options.restricted,
    );
    writeWithFolders(join(profile.workspace, LIVE_SETTINGS), '{}');
    const window = await runtime.automate(profile, {
      flags: webgl ? flags : [...flags, '--disable-3d-apis'],
      extension: options.extension,
      viewport: options.viewport ?? { width: 1600, height: 900 },
    });
    const editor = new Editor(window, profile);
    await editor.waitForWorkbench();
    return editor;
  }

  private constructor(
    private readonly window: Window,
    private readonly profile: Profile,
  ) {
    this.page = window.page;
    this.page.setDefaultTimeout(PATIENCE_MS);
    this.problems = watchPage(this.page);
  }

  close(): Promise<void> {
    return this.window.close();
  }

  /** The absolute path of a file in the workspace. */
  path(name: string): string {
    return resolve(this.profile.workspace, name);
  }

  writeFile(name: string, content: string | Uint8Array): string {
    writeWithFolders(this.path(name), content);
    return this.path(name);
  }

  copyFile(source: string, name = basename(source)): string {
    copyFileSync(source, this.path(name));
    return this.path(name);
  }

  /** Opens a workspace file or an absolute path, having written `content` to it if given. */
  async openFile(name: string, content?: string | Uint8Array): Promise<void> {
    if (content !== undefined) this.writeFile(name, content);
    await this.quickAccess(this.path(name));
    await this.pick(basename(name));
    const group = this.page.locator('.editor-group-container.active');
    await group.locator('.tab.active', { hasText: basename(name) }).waitFor();
    // Past `workbench.editorLargeFileConfirmation`, a notice stands in for the text.
    await group.locator('.view-line, .monaco-editor-pane-placeholder').first().waitFor();
  }

  /** Puts the cursor on a line of the active text editor, counting from 1. */
  async goToLine(line: number): Promise<void> {
    await this.quickAccess(`:${line}`);
    await this.pick(String(line));
    await this.waitForCursorLine(line);
  }

  async cursorLine(): Promise<number> {
    const position = await this.page.locator('[id="status.editor.selection"]').innerText();
    return Number(/Ln (\d+)/.exec(position)?.[1]);
  }

  waitForCursorLine(line: number): Promise<void> {
    return eventually(async () => assert.equal(await this.cursorLine(), line));
  }

  /** Runs a command by its whole title in the palette, such as "View: Close All Editors". */
  async runCommand(title: string): Promise<void> {
    await eventually(async () => {
      // The palette lists only the commands that applied at the moment it opened.
      await this.quickAccess(`>${title}`);
      // The whole name must match, not only its highlighted part.
      const label = this.page.locator('.label-name', {
        hasText: new RegExp(`^${title.replace(/[^\w\s]/g, '\\$&')}$`),
      });
      await this.quickPickItems.filter({ has: label }).first().click(ONE_TRY);
    });
  }

  get quickInput(): Locator {
    return this.page.locator('.quick-input-widget');
  }

  get quickPickItems(): Locator {
    return this.quickInput.locator('.quick-input-list .monaco-list-row');
  }

  /** Types into the input box or quick pick that a command opens, and presses Enter. */
  async fillInput(text: string): Promise<void> {
    await eventually(async () => assert.doesNotMatch(await this.inputBox.inputValue(), /^>/));
    await this.inputBox.fill(text);
    await this.inputBox.press('Enter');
  }

  /** Answers the save dialog, which ignores Enter while it is listing a folder. */
  async saveAs(name: string): Promise<void> {
    await eventually(async () => assert.match(await this.inputBox.inputValue(), /[\\/].*\.\w+$/));
    await this.inputBox.fill(this.path(name));
    await eventually(async () => {
      if (await this.quickInput.isVisible()) await this.page.keyboard.press('Enter');
      await this.quickInput.waitFor({ state: 'hidden', timeout: 1000 });
    });
  }

  /** Clicks the first item of the open quick pick that contains this text. */
  async pick(text: string | RegExp): Promise<void> {
    await this.quickPickItems.filter({ hasText: text }).first().click();
  }

  get hover(): Locator {
    return this.page.locator('.monaco-editor .monaco-hover:visible');
  }

  /** Rests the mouse on a line, going to the line first only if it is out of view. */
  async pointAtLine(line: number): Promise<void> {
    const text = this.page.locator('.editor-instance .monaco-editor').first();
    const number = text.locator('.line-numbers').getByText(String(line), { exact: true });
    await this.page.mouse.move(0, 0);
    await this.hover.waitFor({ state: 'hidden' });
    if (!(await number.isVisible())) await this.goToLine(line);
    const row = await number.boundingBox();
    const margin = await text.locator('.margin').boundingBox();
    assert.ok(row && margin, `Line ${line} is not on screen.`);
    await this.page.mouse.move(margin.x + margin.width + 10, row.y + row.height / 2, { steps: 2 });
  }

  /** Points at a line until its hover shows, and contains `text` if given. */
  async hoverLine(line: number, text: string | RegExp = /^(?!\s*Loading)\s*\S/): Promise<Locator> {
    await eventually(async () => {
      await this.pointAtLine(line);
      await this.hover.filter({ hasText: text }).waitFor(ONE_TRY);
    });
    return this.hover;
  }

  statusBarItem(text: string | RegExp): Locator {
    return this.page.locator('.statusbar-item', { hasText: text });
  }

  statusBar(): Promise<string> {
    return this.page.locator('.part.statusbar').innerText();
  }

  notification(text: string | RegExp): Locator {
    return this.page.locator('.notification-list-item', { hasText: text });
  }

  notifications(): Promise<string[]> {
    return this.page.locator('.notification-list-item-message').allInnerTexts();
  }

  /** The document inside Nearby's visible webview. */
  get panel(): FrameLocator {
    return this.page
      .frameLocator('iframe.webview.ready[src*="extensionId=nearby.nearby"]:visible')
      .frameLocator('#active-frame');
  }

  /** Changes workspace settings, and returns once the workbench has read them. */
  updateSettings(changes: Settings): Promise<void> {
    return this.applySettings({ ...this.settings, ...changes });
  }

  private async applySettings(settings: Settings): Promise<void> {
    this.settings = settings;
    const title = `Settings ${++this.settingsVersion}.`;
    await eventually(async () => {
      // A write goes unnoticed if the file is not being watched yet.
      this.writeFile(LIVE_SETTINGS, JSON.stringify({ ...settings, 'window.title': title }));
      await this.page.waitForFunction((text) => document.title.includes(text), title, ONE_TRY);
    });
  }

  async setTheme(theme: keyof typeof THEMES): Promise<void> {
    const { name, className } = THEMES[theme];
    await this.updateSettings({ 'workbench.colorTheme': name });
    await this.page.locator(`.monaco-workbench.${className}`).waitFor();
  }

  async reload(): Promise<void> {
    await Promise.all([
      this.page.waitForEvent('load'),
      this.runCommand('Developer: Reload Window'),
    ]);
    await this.waitForWorkbench();
  }

  /** Discards unsaved edits. */
  async closeAllEditors(): Promise<void> {
    const tabs = this.page.locator('.tabs-container .tab');
    if ((await tabs.count()) === 0) return;
    await this.runCommand('View: Close All Editors');
    const discard = this.page.getByRole('button', { name: "Don't Save" });
    await eventually(async () => {
      if (await discard.isVisible()) await discard.click();
      assert.equal(await tabs.count(), 0);
    });
  }

  /** Closes editors, pickers and notifications, and puts the settings back as at launch. */
  async reset(): Promise<void> {
    await this.page.keyboard.press('Escape');
    await this.closeAllEditors();
    if ((await this.notifications()).length > 0) {
      await this.runCommand('Notifications: Clear All Notifications');
    }
    if (Object.keys(this.settings).length > 0) await this.applySettings({});
  }

  /** Saves .tools/screenshots/`name`.png and returns its path. */
  async screenshot(name: string): Promise<string> {
    const file = `${name.replace(/[^\w.]+/g, '-').slice(0, 150)}.png`;
    const path = join(TOOLS, 'screenshots', file);
    await this.page.screenshot({ path });
    return path;
  }

  private get inputBox(): Locator {
    return this.quickInput.locator('.quick-input-box input');
  }

  private async quickAccess(text: string): Promise<void> {
    await eventually(async () => {
      if (await this.quickInput.isVisible()) await this.page.keyboard.press('Escape');
      await this.page.keyboard.press('F1');
      await this.inputBox.fill(text, ONE_TRY);
    });
  }

  private async waitForWorkbench(): Promise<void> {
    // The workbench sets this mark once it knows the installed extensions and their commands.
    await this.page.waitForFunction(
      () => performance.getEntriesByName('code/didLoadExtensions').length > 0,
    );
    await this.page.locator('.part.statusbar').waitFor();
  }
}
