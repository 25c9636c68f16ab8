import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, temporaryFolder } from '../../support/setup-tools';
import { commandOf, ONE_THREAD } from './peers';

const folder = temporaryFolder();

/** Seconds, by contender and then by task. */
export type Times = Record<string, Record<string, number>>;

export interface Course {
  points: Float64Array;
  queries: Float64Array;
  dimension: number;
}

/** Runs each contender's tasks on one thread, and throws unless all find the same answers. */
export function race(
  { points, queries, dimension }: Course,
  entries: Record<string, string[]>,
): Times {
  const files = [points, queries].map((values, i) => {
    writeFileSync(join(folder, `${i}.bin`), values);
    return join(folder, `${i}.bin`);
  });
  const times: Times = {};
  const sums = new Map<string, number>();
  for (const [contender, tasks] of Object.entries(entries)) {
    const [program, ...args] = commandOf(contender, dimension);
    const output = run(program, [...args, ...files, String(dimension), ...tasks], {
      env: ONE_THREAD,
    });
    times[contender] = {};
    for (const [task, seconds, sum] of output
      .trim()
      .split('\n')
      .map((line) => line.split(' '))) {
      const question = task.replace(/^(single|scan)/, 'batch').replace(/^within/, 'count');
      const expected = sums.get(question) ?? Number(sum);
      if (!(Math.abs(Number(sum) - expected) <= 1e-7 * expected)) {
        throw new Error(`${contender} answered ${task} with a sum of ${sum}, not ${expected}.`);
      }
      sums.set(question, expected);
      times[contender][task] = Number(seconds);
    }
  }
  return times;
}
