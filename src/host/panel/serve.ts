import * as vscode from 'vscode';
import {
  type ActionName,
  checkInput,
  type Input,
  type QuestionName,
  type RequestName,
} from '../../protocol/panel-requests';
import type { RunOptions } from '../../worker/pool';
import { type OpenFile, Outdated } from '../files/open-file';
import { copyResults, exportResults } from './share-results';

type Call = RunOptions & { version: number };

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
  reveal: (file, { row, focus }, { version }) =>
    file.reveal(row, version, { preserveFocus: !focus }),
  load: (file) => file.refresh(),
  cancelLoad: (file) => file.cancelLoad(),
  chooseColumns: (file) => vscode.commands.executeCommand('nearby.chooseColumns', file.uri),
  useAlternative(file, { index }, { version }) {
    const summary = file.current?.version === version ? file.current.summary : undefined;
    if (!summary?.alternatives[index]) throw new Outdated(file.name);
    const { columns, metric } = summary.alternatives[index];
    return file.choose({ ...file.choices, columns: columns.map((i) => summary.names[i]), metric });
  },
  rebuild: (file, options) => file.rebuild(options),
  copyResults: (file, lookup, { version }) => copyResults(file, lookup, version),
  exportResults: (file, lookup, { version }) => exportResults(file, lookup, version),
};

/** Checks a request's input, and carries it out. */
export async function serve(
  file: OpenFile,
  name: RequestName,
  input: unknown,
  call: Call,
): Promise<unknown> {
  if (isAction(name)) return void (await act(file, name, input, call));
  const question: QuestionName = name;
  return file.run(question, checkInput(question, input), {
    ...call,
    long: LONG_QUESTIONS.has(name),
  });
}

function isAction(name: RequestName): name is ActionName {
  return Object.hasOwn(actions, name);
}

function act<Name extends ActionName>(
  file: OpenFile,
  name: Name,
  input: unknown,
  call: Call,
): unknown {
  return actions[name](file, checkInput(name, input), call);
}
