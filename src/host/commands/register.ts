import * as vscode from 'vscode';
import { InputError } from '../../core/errors';
import type { ShowRequest } from '../../protocol/panel';
import { showFailure } from '../feedback';
import { frontUri } from '../files/editors';
import type { OpenFile } from '../files/open-file';
import type { OpenFiles } from '../files/open-files';
import type { Panels } from '../panel/panels';
import { chooseReading } from './choose-columns';
import { findNearestNeighbors, findNearestToCoordinates, findRow, isRowLink } from './find';
import { filterNeighbors } from './filter';
import { openSample } from './open-sample';
import { ready } from './ready';
import { askOfEveryRow } from './whole-table';

type FileCommand = (file: OpenFile, argument: unknown) => unknown;

/** A command takes its file: as a URI from a menu, as text from a link, or else the one in front. */
export function registerCommands(
  extensionUri: vscode.Uri,
  files: OpenFiles,
  panels: Panels,
): vscode.Disposable {
  const showSection = async (file: OpenFile, section: ShowRequest['section']): Promise<void> => {
    await ready(file);
    await panels.show(file, { section });
  };
  const showSkipped = (file: OpenFile): Promise<void> => showSection(file, 'skipped');
  const commands: Record<string, FileCommand> = {
    findNearestNeighbors: (file, link) => findNearestNeighbors(file, panels, link),
    findNearestToCoordinates: (file) => findNearestToCoordinates(file, panels),
    findRow: (file) => findRow(file, panels),
    chooseColumns: (file) => chooseReading(file, () => showSkipped(file)),
    filterNeighbors,
    join: (file) => askOfEveryRow('join', file, files),
    countWithinRadius: (file) => askOfEveryRow('count', file, files),
    findDuplicates: (file) => askOfEveryRow('duplicates', file, files),
    findOutliers: (file) => askOfEveryRow('outliers', file, files),
    study: (file) => showSection(file, 'study'),
    showSkippedRows: showSkipped,
    cancelIndexing: (file) => file.cancelLoad(),
    revealRow: (file, link) => isRowLink(link) && file.cursor.reveal(link.row, link.version),
  };

  async function run(command: FileCommand, target: unknown, argument: unknown): Promise<void> {
    const file = files.get(uriOf(target));
    const hold = file.hold();
    try {
      await command(file, argument);
    } finally {
      hold.dispose();
    }
  }

  return vscode.Disposable.from(
    vscode.commands.registerCommand('nearby.openSample', () =>
      openSample(extensionUri, files).catch(showFailure),
    ),
    ...Object.entries(commands).map(([name, command]) =>
      vscode.commands.registerCommand(`nearby.${name}`, (target: unknown, argument: unknown) =>
        run(command, target, argument).catch(showFailure),
      ),
    ),
  );
}

function uriOf(target: unknown): vscode.Uri {
  if (target instanceof vscode.Uri) return target;
  const uri = typeof target === 'string' ? vscode.Uri.parse(target) : frontUri();
  if (!uri) throw new InputError('Open a CSV or another table of points first.');
  return uri;
}
