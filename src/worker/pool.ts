import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Cancelled } from '../core/errors';
import type { Watch } from '../core/monitor';
import type { TaskInput, TaskName, TaskOutput } from './tasks';
import { type Job, Thread } from './thread';

/** How many threads long work is shared between. */
export const CORES = Math.min(availableParallelism(), 8);
const SPARE_THREAD_MILLISECONDS = 3000;
const CROWDED_MILLISECONDS = 200;

export interface RunOptions extends Watch {
  /** Long jobs never take the last thread, so lookups do not wait behind them. */
  long?: boolean;
}

/** Runs tasks on a bounded number of worker threads, started as they are needed. */
export class Pool {
  /** Called when the last job has ended. */
  onIdle: (() => void) | undefined;
  /** Whether work that keeps every core busy gives way to other threads, where it can. */
  polite = false;
  private crowdTimer: NodeJS.Timeout | undefined;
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
      const thread = this.idleThreadFor(job.long) ?? this.spawn();
      if (!thread) return;
      this.queue.splice(this.queue.indexOf(job), 1);
      thread.start(job);
    }
    const kept = this.idleThreadFor(false);
    for (const thread of this.threads) {
      if (!thread.job && (thread !== kept || thread.givesWay))
        thread.stopAfter(SPARE_THREAD_MILLISECONDS);
    }
    // Elsewhere, a priority belongs to the whole process.
    if (this.polite && process.platform === 'linux') this.watchCrowding();
    if (!this.busy) this.onIdle?.();
  }

  /** The oldest thread is the warmest. Lookups prefer full priority, and long work leaves it to them. */
  private idleThreadFor(long: boolean): Thread | undefined {
    const idle = this.threads.filter(({ job }) => !job);
    return idle.find(({ givesWay }) => givesWay === long) ?? idle[0];
  }

  /** With no core free, the host's own thread and its garbage collector would wait their turn. */
  private watchCrowding(): void {
    const working = (): Thread[] => this.threads.filter(({ job }) => job?.long);
    if (working().length < this.width) {
      clearTimeout(this.crowdTimer);
      this.crowdTimer = undefined;
      return;
    }
    this.crowdTimer ??= setTimeout(() => {
      for (const thread of working()) if (!thread.givesWay) thread.giveWay();
      if (this.threads.every(({ givesWay }) => givesWay)) this.spawn();
    }, CROWDED_MILLISECONDS).unref();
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
