import type { DatasetDescription as Summary } from '../analysis/dataset';

export type { Summary };

export interface Progress {
  phase: string;
  /** From 0 to 1, within the phase. */
  fraction: number;
}

/** Where the index of one file stands. A version names one index of one text. */
export type FileState =
  | { status: 'idle' }
  | ({ status: 'loading' } & Progress)
  | { status: 'ready'; version: number; summary: Summary }
  | { status: 'outdated' }
  /** `cause` is the error's name. */
  | { status: 'needs-columns' | 'failed'; message: string; cause: string }
  | { status: 'cancelled' };
