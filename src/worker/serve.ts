import { constants, getPriority, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { Cancelled, InputError } from '../core/errors';
import type { Monitor } from '../core/monitor';
import { CANCEL, GIVE_WAY, type WorkerReply, type WorkerRequest } from '../protocol/worker';

const MILLISECONDS_BETWEEN_REPORTS = 100;
const NICER_BY = 10;

/** Makes this thread a worker of the pool. */
export function serve(tasks: Record<string, (input: never, monitor: Monitor) => unknown>): void {
  parentPort?.on('message', ({ task, input, flags }: WorkerRequest) => {
    try {
      const output = tasks[task](input as never, monitorOf(flags));
      // A block of bytes is handed over, not copied.
      const block = output instanceof Uint8Array ? output.buffer : undefined;
      reply({ type: 'done', output }, block instanceof ArrayBuffer ? [block] : []);
    } catch (thrown) {
      const { name, message, stack } = thrown instanceof Error ? thrown : new Error(String(thrown));
      reply({ type: 'failed', name, message, stack, expected: thrown instanceof InputError });
    }
  });
}

function reply(message: WorkerReply, transfer: ArrayBuffer[] = []): void {
  parentPort?.postMessage(message, transfer);
}

function monitorOf(flags: Int32Array): Monitor {
  let reportedAt = performance.now();
  return (phase, fraction) => {
    if (Atomics.load(flags, CANCEL) !== 0) throw new Cancelled();
    if (Atomics.exchange(flags, GIVE_WAY, 0) !== 0) {
      setPriority(Math.min(getPriority() + NICER_BY, constants.priority.PRIORITY_LOW));
    }
    if (performance.now() - reportedAt < MILLISECONDS_BETWEEN_REPORTS) return;
    reportedAt = performance.now();
    reply({ type: 'progress', phase, fraction });
  };
}
