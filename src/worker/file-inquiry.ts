import type { Watch } from '../core/monitor';
import { checkQuestion, type Question } from '../core/questions';
import type { Choices } from '../table/types';
import { Inquiry } from './inquiry';
import { openPair } from './open-pair';
import type { Runner } from './parts';
import { isSameFile, refuseInputs } from './write-whole';

export interface Files {
  path: string;
  choices: Choices;
  /** The file to search, where it is not the first. */
  other?: string;
  otherChoices?: Choices;
  where?: string[];
  /** Checked before the long work starts, and not written here. */
  output?: string;
}

export function inputsOf({ path, other }: Files): string[] {
  return other === undefined ? [path] : [path, other];
}

/** Opens a question about files on disk. */
export async function inquireOfFiles(
  runner: Runner,
  files: Files,
  question: Question,
  watch: Watch,
): Promise<Inquiry> {
  const { path, choices, other, otherChoices = {}, where, output } = files;
  checkQuestion(question);
  if (output !== undefined) await refuseInputs(output, inputsOf(files));
  // Naming a file twice joins it to itself, unless it is read two ways, as pickups and dropoffs.
  const self = other === undefined || (!otherChoices.columns && (await isSameFile(path, other)));
  const subject = { source: { kind: 'file', path } as const, choices };
  const searched = self
    ? undefined
    : {
        source: { kind: 'file', path: other } as const,
        choices: { ...otherChoices, metric: otherChoices.metric ?? choices.metric },
      };
  return new Inquiry(runner, await openPair(runner, { subject, searched, where }, watch), question);
}
