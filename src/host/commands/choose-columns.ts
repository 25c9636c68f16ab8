import * as vscode from 'vscode';
import { InputError, messageOf } from '../../core/errors';
import { type Metric, parseMetric } from '../../core/metric';
import type { Summary } from '../../protocol/file-state';
import { countOf } from '../../core/count-of';
import { describeReading, listColumns } from '../describe';
import type { OpenFile } from '../files/open-file';
import { plain } from '../plain-text';

const METRIC_HINTS = {
  'great-circle': 'Kilometers over the Earth, from latitude and longitude',
  euclidean: 'A straight line, in the file’s own units',
  standardized: 'A straight line, with each column divided by its standard deviation',
  cosine: 'The angle between vectors, for embeddings',
  manhattan: 'The sum of the differences',
  chebyshev: 'The largest difference',
  minkowski: 'Any power from 1 up',
};

interface Action extends vscode.QuickPickItem {
  run: () => unknown;
}

/** The menu behind the status bar item: other readings first, then each choice by itself. */
export async function chooseReading(file: OpenFile, showSkipped: () => unknown): Promise<void> {
  const summary = file.current?.summary;
  const chosen = Object.keys(file.choices).length > 0;
  if (file.state.status === 'failed' && file.state.cause === 'AmbiguousNumber')
    return void (await pickDecimalMark(file, file.state.message));
  if (!summary && !chosen) return void (await pickColumns(file));

  const actions: Action[] = [
    ...(summary ? alternativesOf(file, summary) : []),
    { label: '$(list-selection) Choose the columns…', run: () => pickColumns(file) },
  ];
  if (summary) {
    const { metric, names, labelColumn, skipped } = summary;
    actions.push(
      {
        label: '$(symbol-ruler) Change the metric…',
        description: metric,
        run: () => changeMetric(file, summary),
      },
      {
        label: '$(tag) Change the label…',
        description: plain(labelColumn === undefined ? '' : names[labelColumn]),
        run: () => changeLabel(file, names),
      },
    );
    actions.push({
      label: '$(filter) Filter the neighbors…',
      description: plain(summary.filter?.where ?? ''),
      run: () => vscode.commands.executeCommand('nearby.filterNeighbors', file.uri),
    });
    if (skipped > 0)
      actions.push({
        label: `$(warning) Show ${countOf(skipped, 'skipped row')}`,
        run: showSkipped,
      });
  }
  if (chosen)
    actions.push({ label: '$(discard) Go back to the guess', run: () => file.choose({}) });
  const title = plain(summary ? `${file.name}: ${describeReading(summary)}` : file.name);
  await (await vscode.window.showQuickPick(actions, { title }))?.run();
}

function alternativesOf(file: OpenFile, { alternatives, names }: Summary): Action[] {
  return alternatives.map(({ columns, metric, description }) => ({
    label: `$(arrow-swap) Use ${plain(description)}`,
    description: metric,
    run: () => file.choose({ ...file.choices, columns: columns.map((i) => names[i]), metric }),
  }));
}

/** Returns whether columns were chosen. */
export async function pickColumns(file: OpenFile): Promise<boolean> {
  const plan = await file.plan({});
  const offered = new Set([...plan.numericColumns, ...(plan.reading?.columns ?? [])]);
  if (offered.size === 0)
    throw new InputError(plan.problem ?? `No column of ${file.name} holds numbers.`);
  const inUse = file.current?.summary.columns ?? [];
  const items = plan.names.map((name, column) => ({
    label: plain(name),
    description: offered.has(column) ? undefined : 'not numbers',
    picked: inUse.includes(name),
    name,
  }));
  const picked = await vscode.window.showQuickPick(items, {
    title: plain(`Which columns of ${file.name} place a row?`),
    placeHolder: plain(file.state.status === 'needs-columns' ? file.state.message : ''),
    canPickMany: true,
  });
  if (!picked?.length) return false;

  const columns = items.filter((item) => picked.includes(item)).map(({ name }) => name);
  const guess = await file.plan({ columns }).then(
    ({ reading }) => reading?.metric,
    () => undefined,
  );
  return chooseWithMetric(file, columns, guess);
}

function changeMetric(file: OpenFile, { columns, metric }: Summary): Promise<boolean> {
  return chooseWithMetric(file, columns, metric);
}

async function chooseWithMetric(file: OpenFile, names: string[], first?: Metric): Promise<boolean> {
  const metric = await pickMetric(names, first);
  const columns =
    metric === 'great-circle' && names.length === 2 ? await latitudeFirst(names) : names;
  if (!metric || !columns) return false;
  await file.choose({ ...file.choices, columns, metric });
  return true;
}

async function pickMetric(columns: string[], first?: Metric): Promise<Metric | undefined> {
  const items = Object.entries(METRIC_HINTS)
    .filter(([label]) => label !== 'great-circle' || columns.length <= 2)
    .map(([label, description]) => ({ label, description }))
    .sort((a, b) => +(b.label === first) - +(a.label === first));
  const title = plain(`How far apart are two rows in ${listColumns(columns)}?`);
  const name = (await vscode.window.showQuickPick(items, { title }))?.label;
  if (name !== 'minkowski') return name === undefined ? undefined : parseMetric(name);

  const power = await vscode.window.showInputBox({
    title: 'The Minkowski power',
    value: '3',
    validateInput(text) {
      try {
        return void parseMetric(`minkowski:${text}`);
      } catch (error) {
        return plain(messageOf(error));
      }
    },
  });
  return power === undefined ? undefined : parseMetric(`minkowski:${power}`);
}

async function latitudeFirst(columns: string[]): Promise<string[] | undefined> {
  const items = [columns, columns.toReversed()].map((order) => ({
    label: plain(order[0]),
    description: plain(`and ${order[1]} is the longitude`),
    order,
  }));
  return (await vscode.window.showQuickPick(items, { title: 'Which is the latitude?' }))?.order;
}

async function changeLabel(file: OpenFile, names: string[]): Promise<void> {
  const items = names.map((name) => ({ label: plain(name), name }));
  const picked = await vscode.window.showQuickPick(items, { title: 'Which column names a row?' });
  if (picked) await file.choose({ ...file.choices, label: picked.name });
}

/** Returns whether a mark was chosen. */
export async function pickDecimalMark(file: OpenFile, problem: string): Promise<boolean> {
  const picked = await vscode.window.showQuickPick(
    [
      {
        label: 'A point',
        description: '1,234 is over a thousand, and 1.234 is below two',
        decimal: '.' as const,
      },
      {
        label: 'A comma',
        description: '1.234 is over a thousand, and 1,234 is below two',
        decimal: ',' as const,
      },
    ],
    { title: plain(`Which is the decimal mark of ${file.name}?`), placeHolder: plain(problem) },
  );
  if (picked) await file.choose({ ...file.choices, decimal: picked.decimal });
  return picked !== undefined;
}
