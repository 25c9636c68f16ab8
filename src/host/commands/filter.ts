import { messageOf } from '../../core/errors';
import { withProgress } from '../feedback';
import type { OpenFile } from '../files/open-file';
import { askText } from './prompts';

export async function filterNeighbors(file: OpenFile): Promise<void> {
  const where = await askConditions(file, 'Filter the neighbors');
  await withProgress(`Filtering ${file.name}`, (watch) => file.filter(where, watch));
}

/** Starts from the file's own filter. */
export function askConditions(file: OpenFile, title: string): Promise<string> {
  const prompt = {
    title,
    prompt: `Find only the rows of ${file.name} where… Leave it empty for all rows`,
    value: file.current?.summary.filter?.where,
    placeHolder: 'type=hospital and beds>100',
  };
  return askText(prompt, (where) =>
    where.trim() === ''
      ? undefined
      : file.run('checkConditions', { where }).then(() => undefined, messageOf),
  );
}
