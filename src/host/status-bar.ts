import * as vscode from 'vscode';
import type { FileState } from '../protocol/file-state';
import { countOf } from '../core/count-of';
import { describeFilter, describeReading } from './describe';
import { describeProgress } from './feedback';
import { frontUri } from './files/editors';
import type { OpenFiles } from './files/open-files';
import { plain } from './plain-text';

interface Look {
  text: string;
  tooltip: string;
  command: string;
}

/** Keeps the reading of the file in front in view, one click from being changed. */
export function showStatus(files: OpenFiles): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('nearby.status', vscode.StatusBarAlignment.Left);
  item.name = 'Nearby';

  function update(): void {
    const uri = frontUri();
    const file = uri && files.find(uri);
    const look = file && lookOf(file.state);
    void vscode.commands.executeCommand('setContext', 'nearby.hasPoints', look !== undefined);
    if (!look) return item.hide();
    item.text = look.text;
    item.tooltip = look.tooltip;
    item.command = { command: look.command, title: '', arguments: [uri] };
    item.show();
  }

  return vscode.Disposable.from(
    item,
    files.onDidChange(update),
    vscode.window.tabGroups.onDidChangeTabs(update),
    vscode.window.tabGroups.onDidChangeTabGroups(update),
  );
}

function lookOf(state: FileState): Look | undefined {
  const command = 'nearby.chooseColumns';
  switch (state.status) {
    case 'idle':
    case 'cancelled':
      return undefined;
    case 'loading':
      return {
        text: `$(loading~spin) Nearby: ${describeProgress(state)}`,
        tooltip: 'Click to cancel.',
        command: 'nearby.cancelIndexing',
      };
    case 'outdated':
      return { text: '$(history) Nearby: outdated', tooltip: 'The file has changed.', command };
    case 'needs-columns':
      return { text: '$(question) Nearby: choose columns', tooltip: plain(state.message), command };
    case 'failed':
      return { text: '$(warning) Nearby: not indexed', tooltip: plain(state.message), command };
    case 'ready': {
      const { indexed, skipped } = state.summary;
      const skips = skipped > 0 ? ` · ${skipped.toLocaleString('en-US')} skipped` : '';
      return {
        text: `$(target) ${plain(describeReading(state.summary) + describeFilter(state.summary), 110)}${skips}`,
        tooltip: `Nearby indexed ${countOf(indexed, 'row')}. Click to change the columns or the metric.`,
        command,
      };
    }
  }
}
