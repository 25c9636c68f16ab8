const { writeFileSync } = require('node:fs');
const { monitorEventLoopDelay } = require('node:perf_hooks');
const vscode = require('vscode');

const delay = monitorEventLoopDelay({ resolution: 5 });

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function hoverUntilAnswered({ uri }, line) {
  const ask = () =>
    vscode.commands.executeCommand(
      'vscode.executeHoverProvider',
      uri,
      new vscode.Position(line, 0),
    );
  while ((await ask()).length === 0);
}

const MEASURES = {
  activation: () => timed(() => vscode.extensions.getExtension('nearby.nearby').activate()),

  /** Hover times include the two trips between the host and the window. */
  async hover() {
    const [{ document }] = vscode.window.visibleTextEditors;
    const hovers = [];
    for (let i = 1; i <= 101; i++)
      hovers.push(
        await timed(() =>
          hoverUntilAnswered(document, 1 + ((i * 7919) % (document.lineCount - 2))),
        ),
      );
    return hovers.sort((a, b) => a - b)[50];
  },

  async edit() {
    const [editor] = vscode.window.visibleTextEditors;
    await editor.edit((edit) => edit.insert(new vscode.Position(1, 0), 'edited-'));
    return timed(() => hoverUntilAnswered(editor.document, 1));
  },

  /** The longest that the host's thread was held up since the last call, and its memory now. */
  load() {
    const stall = delay.max / 1e6;
    delay.reset();
    return { stall, megabytes: process.memoryUsage.rss() / 2 ** 20 };
  },
};

exports.activate = () => {
  delay.enable();
  for (const [name, measure] of Object.entries(MEASURES)) {
    vscode.commands.registerCommand(`probe.${name}`, async () => {
      const output = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, 'probe.json');
      writeFileSync(output.fsPath, JSON.stringify(await measure()));
    });
  }
};
