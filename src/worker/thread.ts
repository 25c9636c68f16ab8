import { Worker } from 'node:worker_threads';
import { Cancelled, InputError, messageOf } from '../core/errors';
import { sharedArray } from '../core/shared-array';
import type { Progress } from '../protocol/file-state';
import { CANCEL, GIVE_WAY, type WorkerReply, type WorkerRequest } from '../protocol/worker';

/** A task that has not looked at its cancel flag for this long is stopped with its thread. */
const CANCEL_GRACE_MILLISECONDS = 1000;

export interface Job {
  task: string;
  input: unknown;
  long: boolean;
  onProgress?: (progress: Progress) => void;
  resolve(output: unknown): void;
  reject(error: Error): void;
}

/** One worker, and the job that it is running. */
export class Thread {
  job: Job | undefined;
  stopped = false;
  givesWay = false;
  private readonly worker: Worker;
  private readonly flags = sharedArray(Int32Array, 2);
  private deadline: NodeJS.Timeout | undefined;

  /** `onFree` is called when a job ends, and when the thread does. */
  constructor(
    script: string,
    private readonly onFree: () => void,
  ) {
    this.worker = new Worker(script);
    this.worker.on('message', (reply: WorkerReply) => this.receive(reply));
    this.worker.on('error', (error) => this.stop(crash(messageOf(error))));
    this.worker.unref();
    this.worker.on('exit', (code) => this.stop(crash(`exit code ${code}`)));
  }

  start(job: Job): void {
    clearTimeout(this.deadline);
    const request: WorkerRequest = {
      task: job.task,
      input: job.input,
      flags: this.flags,
    };
    Atomics.store(this.flags, CANCEL, 0);
    try {
      this.worker.postMessage(request);
    } catch (error) {
      return job.reject(error as Error);
    }
    this.job = job;
    this.worker.ref();
  }

  cancel(): void {
    Atomics.store(this.flags, CANCEL, 1);
    this.stopAfter(CANCEL_GRACE_MILLISECONDS);
  }

  /** Lowers the thread's priority, which can never be raised again. */
  giveWay(): void {
    this.givesWay = true;
    Atomics.store(this.flags, GIVE_WAY, 1);
  }

  /** The next job, or the end of this one, calls it off. */
  stopAfter(milliseconds: number): void {
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.stop(), milliseconds).unref();
  }

  stop(reason: Error = new Cancelled()): void {
    if (this.stopped) return;
    this.stopped = true;
    void this.worker.terminate();
    this.job?.reject(reason);
    this.free();
  }

  private receive(reply: WorkerReply): void {
    if (reply.type === 'progress') return this.job?.onProgress?.(reply);
    if (reply.type === 'done') this.job?.resolve(reply.output);
    else this.job?.reject(revive(reply));
    this.free();
  }

  private free(): void {
    clearTimeout(this.deadline);
    this.job = undefined;
    // An idle worker must not keep a script from ending.
    this.worker.unref();
    this.onFree();
  }
}

function crash(cause: string): Error {
  return new Error(`A background worker stopped unexpectedly (${cause}). Try again.`);
}

/** Classes do not cross threads, so an error is told by its name. */
function revive({ name, message, stack, expected }: WorkerReply & { type: 'failed' }): Error {
  if (name === 'Cancelled') return new Cancelled();
  return Object.assign(expected ? new InputError(message) : new Error(message), { name, stack });
}
