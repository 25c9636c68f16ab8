import type * as vscode from 'vscode';
import { registerCommands } from './host/commands/register';
import { indexOnOpening } from './host/files/auto-index';
import { OpenFiles } from './host/files/open-files';
import { RememberedChoices } from './host/files/remembered-choices';
import { registerHover } from './host/hover';
import { log } from './host/log';
import { Panels } from './host/panel/panels';
import { showStatus } from './host/status-bar';
import { Pool } from './worker/pool';

export function activate(context: vscode.ExtensionContext): void {
  const pool = new Pool();
  pool.polite = true;
  const files = new OpenFiles(pool, new RememberedChoices(context.globalState));
  const panels = new Panels(context, files);
  context.subscriptions.push(
    registerCommands(context.extensionUri, files, panels),
    registerHover(files),
    showStatus(files),
    indexOnOpening(files),
    panels,
    files,
    pool,
    log,
  );
}
