import { figure } from '../../../src/analysis/study/figures';

/** A part of the page, with a verdict for each claim that it tries. */
export interface Finding {
  title: string;
  verdicts: { claim: string; verdict: string }[];
  body: string[];
}

export interface Case {
  name: string;
  holds: boolean;
}

const MOST_NAMED = 12;

/** Says how often a claim holds, and names where it does not. */
export function verdictOn(cases: Case[], noun: string): string {
  const failed = cases.filter(({ holds }) => !holds).map(({ name }) => name);
  if (cases.length === 0) return 'Not measured.';
  if (failed.length === 0) return `**Holds** on all ${cases.length} ${noun}.`;
  if (failed.length === cases.length) return `**Fails** on all ${cases.length} ${noun}.`;
  const more = failed.length > MOST_NAMED ? ` and ${failed.length - MOST_NAMED} more` : '';
  const where = `${failed.slice(0, MOST_NAMED).join('; ')}${more}`;
  return `Holds on ${cases.length - failed.length} of ${cases.length} ${noun}. **Fails** on ${where}.`;
}

export function table(header: string[], rows: (string | number)[][]): string {
  const line = (cells: (string | number)[]): string =>
    `| ${cells.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)).join(' | ')} |`;
  return [header, header.map((_, i) => (i === 0 ? '---' : '--:')), ...rows].map(line).join('\n');
}

/** Marks a figure that goes against its claim. */
export function marked(value: number, holds: boolean): string {
  const text = Number.isFinite(value) ? figure(value) : '∞';
  return holds ? text : `**${text}**`;
}

export function sectionOf({ title, verdicts, body }: Finding): string[] {
  return [
    `## ${title}`,
    ...verdicts.map(({ claim, verdict }) => `_${claim}._ ${verdict}`),
    ...body,
  ];
}
