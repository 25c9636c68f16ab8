import * as vscode from 'vscode';
import { Cancelled, messageOf } from '../../core/errors';
import type { Progress } from '../../protocol/file-state';
import type { ShowRequest, ToHost, ToPanel } from '../../protocol/panel';
import { checkMessage } from '../../protocol/panel-requests';
import { describeReading } from '../describe';
import { logFailure } from '../feedback';
import { type OpenFile, Outdated } from '../files/open-file';
import type { OpenFiles } from '../files/open-files';
import { log } from '../log';
import { readSettings } from '../settings';
import { Analyses } from './analyses';
import { loadPage } from './page';
import { serve } from './serve';

/** Connects one webview to one file. What is shown, and when, is the webview's to decide. */
export class Panel {
  private readonly running = new Map<number, AbortController>();
  private readonly analyses: Analyses;
  private listening = false;
  private waiting: ShowRequest = {};

  constructor(
    private readonly view: vscode.WebviewPanel,
    private readonly file: OpenFile,
    files: OpenFiles,
    extensionUri: vscode.Uri,
  ) {
    this.analyses = new Analyses(file, files, (other) => this.post({ type: 'other', other }));
    const subscriptions = vscode.Disposable.from(
      this.analyses,
      file.hold(),
      file.onDidChange(() => this.sendFile()),
      file.cursor.onDidMove((rows) => this.post({ type: 'cursor', rows })),
      file.onDidDispose(() => view.dispose()),
      view.webview.onDidReceiveMessage((message) => this.receive(message)),
      vscode.workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration('nearby')) this.sendSettings();
      }),
    );
    view.onDidDispose(() => {
      this.listening = false;
      this.cancelAll();
      subscriptions.dispose();
    });
    loadPage(view.webview, extensionUri);
    this.sendFile();
    file.refresh();
  }

  get column(): vscode.ViewColumn | undefined {
    return this.view.viewColumn;
  }

  show(request: ShowRequest, column: vscode.ViewColumn | undefined): void {
    if (!this.view.visible) this.view.reveal(column, true);
    this.sendFile();
    if (this.listening) this.post({ type: 'show', ...request });
    else this.waiting = request;
  }

  private receive(unchecked: unknown): void {
    const message = checkMessage(unchecked);
    switch (message?.type) {
      case undefined:
        return log.warn('Ignored a malformed message from the panel.');
      case 'ready':
        return this.greet();
      case 'cancel':
        return this.running.get(message.id)?.abort();
      case 'request':
        return void this.reply(message);
    }
  }

  /** The page starts afresh whenever it loads, as it does on moving to another window. */
  private greet(): void {
    this.cancelAll();
    this.analyses.dropOther();
    this.listening = true;
    this.sendSettings();
    this.sendFile();
    this.post({ type: 'show', ...this.waiting });
    this.waiting = {};
  }

  private async reply(request: Extract<ToHost, { type: 'request' }>): Promise<void> {
    const { id, name, input, version } = request;
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = (progress: Progress): void =>
      this.post({ type: 'progress', id, ...progress });
    this.running.set(id, controller);
    try {
      const output = await serve(this.file, this.analyses, name, input, {
        version,
        signal,
        onProgress,
      });
      if (!signal.aborted) this.post({ type: 'reply', id, output });
    } catch (error) {
      logFailure(error);
      const silent = error instanceof Cancelled || error instanceof Outdated;
      if (!signal.aborted)
        this.post({ type: 'failure', id, message: silent ? undefined : messageOf(error) });
    } finally {
      if (this.running.get(id) === controller) this.running.delete(id);
    }
  }

  private cancelAll(): void {
    for (const controller of this.running.values()) controller.abort();
  }

  private sendFile(): void {
    const { uri, name, state, hiddenFromEditor } = this.file;
    const reading = state.status === 'ready' ? describeReading(state.summary) : undefined;
    this.view.title = `Nearby: ${name}`;
    this.post({
      type: 'file',
      file: { uri: uri.toString(), name, state, reading, hiddenFromEditor },
    });
  }

  private sendSettings(): void {
    const { neighbors, eps, distanceUnit } = readSettings();
    this.post({ type: 'settings', settings: { neighbors, eps, distanceUnit } });
  }

  private post(message: ToPanel): void {
    if (this.listening) void this.view.webview.postMessage(message);
  }
}
