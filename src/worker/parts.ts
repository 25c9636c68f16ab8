import { setMaxListeners } from 'node:events';
import type { Part } from '../analysis/whole-table/measures';
import type { Watch } from '../core/monitor';
import type { Pool } from './pool';
import type { TaskInput, TaskName, TaskOutput } from './tasks';

export type Runner = Pick<Pool, 'run' | 'width'>;

/** Enough parts to keep every thread busy to the end, and none larger than `most`. */
export function partsOf(total: number, most: number, { width }: Runner): Part[] {
  const size = Math.max(1, Math.floor(Math.min(most, Math.max(256, total / (4 * width)))));
  return Array.from({ length: Math.ceil(total / size) }, (_, i) => ({
    from: i * size,
    to: Math.min(total, (i + 1) * size),
  }));
}

/**
 * Runs a task on many inputs at once, and yields the outputs in order. It stays only a few inputs
 * ahead of its reader, so unread outputs do not pile up.
 */
export async function* runInOrder<Name extends TaskName>(
  runner: Runner,
  task: Name,
  inputs: TaskInput<Name>[],
  phase: string,
  watch: Watch,
): AsyncGenerator<TaskOutput<Name>> {
  const leaving = new AbortController();
  const signal = AbortSignal.any([leaving.signal, ...(watch.signal ? [watch.signal] : [])]);
  setMaxListeners(0, signal);
  let done = 0;
  const start = (input: TaskInput<Name>): Promise<TaskOutput<Name>> => {
    let own = 0;
    const advance = (fraction: number): void => {
      done += Math.max(0, fraction - own);
      own = Math.max(own, fraction);
      if (!signal.aborted) watch.onProgress?.({ phase, fraction: done / inputs.length });
    };
    const output = runner.run(task, input, {
      long: true,
      signal,
      onProgress: ({ fraction }) => advance(fraction),
    });
    // A failure is thrown when its turn comes.
    output.then(
      () => advance(1),
      () => undefined,
    );
    return output;
  };

  const running: Promise<TaskOutput<Name>>[] = [];
  try {
    for (let next = 0; next < inputs.length || running.length > 0;) {
      while (next < inputs.length && running.length < 2 * runner.width)
        running.push(start(inputs[next++]));
      yield await (running.shift() as Promise<TaskOutput<Name>>);
    }
  } finally {
    leaving.abort();
  }
}

export async function runAll<Name extends TaskName>(
  ...args: Parameters<typeof runInOrder<Name>>
): Promise<TaskOutput<Name>[]> {
  const outputs: TaskOutput<Name>[] = [];
  for await (const output of runInOrder(...args)) outputs.push(output);
  return outputs;
}
