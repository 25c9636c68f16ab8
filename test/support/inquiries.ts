import Papa from 'papaparse';
import { unmonitored } from '../../src/core/monitor';
import { Inquiry } from '../../src/worker/inquiry';
import { openPair } from '../../src/worker/open-pair';
import { tasks } from '../../src/worker/tasks';
import { specOf } from './tables';

/** Runs the workers' tasks on this thread, which keeps property tests quick. */
export const inlineRunner = {
  width: 2,
  run: async (task, input) => tasks[task](input, unmonitored),
};

export async function inquire(text, question, options: Record<string, unknown> = {}) {
  const { other, where, choices = {}, otherChoices = {} } = options;
  const pair = await openPair(inlineRunner, {
    subject: { source: specOf(text, 'first.csv'), choices },
    searched: other && { source: specOf(other, 'second.csv'), choices: otherChoices },
    where,
  });
  return new Inquiry(inlineRunner, pair, question);
}

export async function exportText(text, question, options: Record<string, unknown> = {}) {
  const blocks = [];
  for await (const block of (await inquire(text, question, options)).csv(options))
    blocks.push(block);
  return Buffer.concat(blocks).toString();
}

export function recordsOf(csv) {
  return Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
}
