import type { Progress } from './file-state';

export const CANCEL = 0;
/** Asks the worker to lower its own priority. */
export const GIVE_WAY = 1;

export interface WorkerRequest {
  task: string;
  input: unknown;
  /** A busy worker hears no messages, so it polls these shared flags instead. */
  flags: Int32Array;
}

/** A worker runs one task at a time, so its replies need no ids. */
export type WorkerReply =
  | ({ type: 'progress' } & Progress)
  | { type: 'done'; output: unknown }
  | { type: 'failed'; name: string; message: string; stack?: string; expected: boolean };
