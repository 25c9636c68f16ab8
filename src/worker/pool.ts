import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Cancelled } from '../core/errors';
import type { Watch } from '../core/monitor';
import type { TaskInput, TaskName, TaskOutput } from './tasks';
import { type Job, Thread } from './thread';

/** How many threads long work is shared between. */
export const CORES = Math.min(availableParallelism(), 8);
const SPARE_THREAD_MILLISECONDS = 3000;

export interface RunOptions extends Watch {
  /** Long jobs never take the last thread, so lookups do not wait behind them. */
  long?: boolean;
}

/** Runs tasks on a bounded number of worker threads, started as they are needed. */
export class Pool {
  /** Called when the last job has ended. */
  onIdle: (() => void) | undefined;
  private threads: Thread[] = [];
  private queue: Job[] = [];
  private disposed = false;

  constructor(
    private readonly script = join(__dirname, 'worker.js'),
    /** How many long jobs run at once. */
    readonly width = CORES,
  ) {}

  get busy(): boolean {
    return this.threads.some(({ job }) => job);
  }

  /** Rejects with `Cancelled` as soon as the signal aborts, without waiting for the worker. */
  run<Name extends TaskName>(
    task: Name,
    input: TaskInput<Name>,
    { long = false, signal, onProgress }: RunOptions = {},
  ): Promise<TaskOutput<Name>> {
    if (this.disposed || signal?.aborted) return Promise.reject(new Cancelled());
    let cancel: () => void;
    return new Promise<TaskOutput<Name>>((resolve, reject) => {
      const job: Job = { task, input, long, onProgress, resolve, reject };
      cancel = () => this.cancel(job);
      signal?.addEventListener('abort', cancel);
      this.queue.push(job);
      this.dispatch();
    }).finally(() => signal?.removeEventListener('abort', cancel));
  }

  /** Starts the threads for long work ahead of it, so that they start side by side. */
  warm(): this {
    while (this.threads.length < this.width) this.spawn();
    return this;
  }

  /** Swaps the idle threads for a fresh one, which ends their hold on what they were sent. */
  renew(): void {
    for (const thread of this.threads.filter(({ job }) => !job)) thread.stop();
    this.spawn();
  }

  dispose(): void {
    this.disposed = true;
    for (const job of this.queue.splice(0)) job.reject(new Cancelled());
    for (const thread of this.threads) thread.stop();
  }

  private cancel(job: Job): void {
    job.reject(new Cancelled());
    job.onProgress = undefined;
    this.queue = this.queue.filter((waiting) => waiting !== job);
    this.threads.find((thread) => thread.job === job)?.cancel();
  }

  private dispatch(): void {
    this.threads = this.threads.filter(({ stopped }) => !stopped);
    for (let job = this.nextJob(); job; job = this.nextJob()) {
      // The oldest thread is the warmest, and the one that is kept.
      const thread = this.threads.find((candidate) => !candidate.job) ?? this.spawn();
      if (!thread) return;
      this.queue.splice(this.queue.indexOf(job), 1);
      thread.start(job);
    }
    const spares = this.threads.filter(({ job }) => !job).slice(1);
    for (const thread of spares) thread.stopAfter(SPARE_THREAD_MILLISECONDS);
    if (!this.busy) this.onIdle?.();
  }

  private nextJob(): Job | undefined {
    const longJobs = this.threads.filter(({ job }) => job?.long).length;
    const quick = this.queue.find(({ long }) => !long);
    return quick ?? (longJobs < this.width ? this.queue[0] : undefined);
  }

  private spawn(): Thread | undefined {
    if (this.threads.length > this.width) return undefined;
    const thread = new Thread(this.script, () => this.dispatch());
    this.threads.push(thread);
    return thread;
  }
}
