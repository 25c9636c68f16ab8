import * as vscode from 'vscode';
import type { ShowRequest } from '../../protocol/panel';
import { tabsOf } from '../files/editors';
import type { OpenFile } from '../files/open-file';
import type { OpenFiles } from '../files/open-files';
import { Panel } from './panel';

const VIEW_TYPE = 'nearby.panel';

/** One panel for each file, restored after the window reloads. */
export class Panels implements vscode.Disposable {
  private readonly open = new Map<OpenFile, Panel>();
  private readonly serializer: vscode.Disposable;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly files: OpenFiles,
  ) {
    this.serializer = vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: async (view, state) => this.restore(view, state),
    });
  }

  /** The focus stays in the editor, so that the arrow keys go on moving the query. */
  async show(file: OpenFile, request: ShowRequest = {}): Promise<void> {
    const panel = this.open.get(file) ?? this.adopt(this.create(file), file);
    const coversFile = tabsOf(file.uri).some(({ group }) => group.viewColumn === panel.column);
    panel.show(request, coversFile ? this.columnBeside(file) : panel.column);
  }

  /** The panels stay open, for VS Code to restore. */
  dispose(): void {
    this.serializer.dispose();
  }

  private create(file: OpenFile): vscode.WebviewPanel {
    return vscode.window.createWebviewPanel(
      VIEW_TYPE,
      file.name,
      { viewColumn: this.columnBeside(file), preserveFocus: true },
      // A hidden panel keeps its points, which would take a while to send again.
      { retainContextWhenHidden: true },
    );
  }

  /** With the other panels where it can be, so that each new file does not split the window again. */
  private columnBeside(file: OpenFile): vscode.ViewColumn {
    const taken = tabsOf(file.uri).map(({ group }) => group.viewColumn);
    const columns = [...this.open.values()].map(({ column }) => column);
    return (
      columns.find((column) => column && !taken.includes(column)) ??
      (taken.length > 0 ? Math.max(...taken) + 1 : vscode.ViewColumn.Beside)
    );
  }

  private restore(view: vscode.WebviewPanel, state: unknown): void {
    const address = (state as { uri?: unknown } | undefined)?.uri;
    if (typeof address !== 'string') return void view.dispose();
    const file = this.files.get(vscode.Uri.parse(address));
    // VS Code restores a hidden panel only when it is shown, and by then the file may have another.
    if (this.open.has(file)) view.dispose();
    else this.adopt(view, file);
  }

  private adopt(view: vscode.WebviewPanel, file: OpenFile): Panel {
    const panel = new Panel(view, file, this.files, this.context.extensionUri);
    this.open.set(file, panel);
    view.onDidDispose(() => this.open.delete(file));
    return panel;
  }
}
