import * as vscode from 'vscode';
import {
  type ActionName,
  ANALYSES,
  type AnalysisName,
  checkInput,
  type Input,
  type QuestionName,
  type RequestName,
} from '../../protocol/panel-requests';
import { withProgress } from '../feedback';
import { type OpenFile, Outdated } from '../files/open-file';
import type { Analyses, Call } from './analyses';
import { copyResults, exportResults } from './share-results';

/** These read every row or node, so they must leave a thread free for lookups. */
const LONG_QUESTIONS = new Set<RequestName>([
  'projection',
  'points',
  'shades',
  'leafCharts',
  'matches',
  'accuracy',
]);

const actions: {
  [Name in ActionName]: (file: OpenFile, input: Input<Name>, call: Call) => unknown;
} = {
  reveal: (file, { row, focus }, { version }) => file.cursor.reveal(row, version, !focus),
  load: (file) => file.refresh(),
  cancelLoad: (file) => file.cancelLoad(),
  chooseColumns: (file) => vscode.commands.executeCommand('nearby.chooseColumns', file.uri),
  useAlternative(file, { index }, { version }) {
    const summary = file.current?.version === version ? file.current.summary : undefined;
    if (!summary?.alternatives[index]) throw new Outdated(file.name);
    const { columns, metric } = summary.alternatives[index];
    return file.choose({ ...file.choices, columns: columns.map((i) => summary.names[i]), metric });
  },
  rebuild: (file, options) =>
    withProgress('Rebuilding the tree', (watch) => file.rebuild(options, watch)),
  filter: (file, { where }) =>
    withProgress(`Filtering ${file.name}`, (watch) => file.filter(where, watch)),
  copyResults: (file, lookup, { version }) => copyResults(file, lookup, version),
  exportResults: (file, lookup, { version }) => exportResults(file, lookup, version),
};

/** Checks a request's input, and carries it out. */
export async function serve(
  file: OpenFile,
  analyses: Analyses,
  name: RequestName,
  input: unknown,
  call: Call,
): Promise<unknown> {
  if (isAction(name)) return void (await act(file, name, input, call));
  if (isAnalysis(name)) return analyses[name](checkInput(name, input) as never, call);
  const question: QuestionName = name;
  return file.run(question, checkInput(question, input), {
    ...call,
    long: LONG_QUESTIONS.has(name),
  });
}

function isAction(name: RequestName): name is ActionName {
  return Object.hasOwn(actions, name);
}

function isAnalysis(name: RequestName): name is AnalysisName {
  return Object.hasOwn(ANALYSES, name);
}

function act<Name extends ActionName>(
  file: OpenFile,
  name: Name,
  input: unknown,
  call: Call,
): unknown {
  return actions[name](file, checkInput(name, input), call);
}
