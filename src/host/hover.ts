import * as vscode from 'vscode';
import type { Answer } from '../analysis/lookup';
import { InputError } from '../core/errors';
import { formatDistance } from '../core/format-distance';
import type { Summary } from '../protocol/file-state';
import { rowAtLine } from '../table/lines';
import { describeFilter, describeReading } from './describe';
import { logFailure, signalOf } from './feedback';
import { type OpenFile, Outdated, type Snapshot } from './files/open-file';
import type { OpenFiles } from './files/open-files';
import { plainMarkdown } from './plain-text';
import { readSettings } from './settings';

const LINKED_COMMANDS = ['nearby.revealRow', 'nearby.chooseColumns', 'nearby.findNearestNeighbors'];

/** Any document may be indexed on request, so every one is offered; most return at once. */
export function registerHover(files: OpenFiles): vscode.Disposable {
  return vscode.languages.registerHoverProvider('*', {
    async provideHover(document, position, token) {
      const file = files.find(document.uri);
      if (!file || !readSettings().hover) return undefined;
      await file.sampling;
      if (!file.indexed) return undefined;
      const text = await hoverText(file, position.line + 1, signalOf(token)).catch(logFailure);
      if (!text) return undefined;
      const markdown = new vscode.MarkdownString(text);
      markdown.isTrusted = { enabledCommands: LINKED_COMMANDS };
      return new vscode.Hover(markdown, document.lineAt(position.line).range);
    },
  });
}

async function hoverText(
  file: OpenFile,
  line: number,
  signal: AbortSignal,
): Promise<string | undefined> {
  const snapshot = await file.snapshot();
  const row = rowAtLine(snapshot.dataset.table, line);
  if (row === undefined) return undefined;
  const { hoverNeighbors: k, eps } = readSettings();
  const query = { target: { row }, k, eps };
  const body = await file.run('lookup', { query }, { version: snapshot.version, signal }).then(
    (answer) => neighborTable(file, snapshot, answer),
    (error: unknown) => {
      if (!(error instanceof InputError) || error instanceof Outdated) throw error;
      return plainMarkdown(error.message, 300);
    },
  );
  const uri = file.uri.toString();
  const reading =
    describeReading(snapshot.summary) +
    describeFilter(snapshot.summary) +
    (eps > 0 ? ` · ε = ${eps}` : '');
  const footer = [
    link(reading, 'nearby.chooseColumns', [uri], 'Change the columns or the metric'),
    link(
      'Explore',
      'nearby.findNearestNeighbors',
      [uri, { row, version: snapshot.version }],
      'Open in the panel',
    ),
  ];
  return `${body}\n\n${footer.join(' · ')}`;
}

function neighborTable(file: OpenFile, { version, summary }: Snapshot, answer: Answer): string {
  if (answer.neighbors.length === 0)
    return summary.filter ? 'No other row meets the filter.' : 'No other row has coordinates.';
  const { distanceUnit } = readSettings();
  const lines = answer.neighbors.map(({ row, line, label, distance }) => {
    const target = [file.uri.toString(), { row, version }];
    const name = link(nameOf(label, summary), 'nearby.revealRow', target, `Go to line ${line}`);
    return `| ${name} | ${formatDistance(distance, summary.metric, distanceUnit)} | ${line} |`;
  });
  const subject = plainMarkdown(nameOf(answer.query.label ?? '', summary));
  return [
    `| Nearest to ${subject} | &ensp;Distance | &ensp;Line |`,
    '|:--|--:|--:|',
    ...lines,
  ].join('\n');
}

/** A class or a score says little alone, so it takes its column's name: "quality 7". */
function nameOf(label: string, { names, labelColumn }: Summary): string {
  return labelColumn !== undefined && /^\P{L}{1,3}$/u.test(label)
    ? `${names[labelColumn]} ${label}`
    : label;
}

function link(text: string, command: string, args: unknown[], title: string): string {
  // Parentheses would end the link, and VS Code decodes the arguments twice.
  const json = JSON.stringify(args).replace(
    /[%()]/g,
    (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`,
  );
  return `[${plainMarkdown(text)}](command:${command}?${encodeURIComponent(json)} "${title}")`;
}
