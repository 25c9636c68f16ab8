import type { Context, RootHookObject } from 'mocha';
import { Editor } from './driver';

/** The one editor of a mocha run. It is reset after each test. */
export let editor: Editor;

export const mochaHooks: RootHookObject = {
  async beforeAll() {
    editor = await Editor.launch();
  },

  async afterEach(this: Context) {
    if (this.currentTest?.isFailed()) {
      console.log(`Screenshot: ${await editor.screenshot(this.currentTest.fullTitle())}`);
    }
    await editor.reset();
  },

  async afterAll() {
    await editor?.close();
  },
};
