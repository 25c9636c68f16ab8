import { Command } from 'commander';
import { messageOf } from '../core/errors';
import { addInspectCommand } from './inspect';
import { addQueryCommand } from './query';
import { addStudyCommand } from './study';
import { endQuietlyOnClosedPipe, note } from './terminal';
import { addWholeTableCommands } from './whole-table';
import { version } from '../../package.json';

const EXAMPLES = `
Examples:
  nearby query airports.csv --row 12 -k 5
  nearby query airports.csv --at=48.86,2.35 --radius 50
  nearby query words.vec --find king --json
  nearby query places.csv --row 3 --where type=hospital --where "beds>100"
  nearby join zipcodes.csv airports.csv -o matched.csv
  nearby count shops.csv --radius 0.5
  nearby duplicates survey.csv --tolerance 0.01
  nearby outliers scan.xyz --sigma 2
  nearby inspect scan.xyz`;

export async function run(argv: string[]): Promise<void> {
  endQuietlyOnClosedPipe();
  const program = new Command('nearby')
    .description('Find the nearest rows in a table of places, points, measurements or embeddings.')
    .version(version)
    .configureOutput({
      outputError: (text) =>
        fail(
          text
            .replace(/^error: /, '')
            .trim()
            .replaceAll('\n', ' '),
        ),
    })
    .addHelpText('after', EXAMPLES);
  addQueryCommand(program);
  addInspectCommand(program);
  addStudyCommand(program);
  addWholeTableCommands(program);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    fail(messageOf(error));
  }
}

function fail(message: string): void {
  note(`nearby: ${message}`);
  process.exitCode = 1;
}
