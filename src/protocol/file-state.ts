import type { DatasetDescription as Summary } from '../analysis/dataset';
import type { Progress } from '../core/monitor';

export type { Progress, Summary };

/** Where the index of one file stands. A version names one index of one text. */
export type FileState =
  | { status: 'idle' }
  | ({ status: 'loading' } & Progress)
  | { status: 'ready'; version: number; summary: Summary }
  | { status: 'outdated' }
  /** `cause` is the error's name. */
  | { status: 'needs-columns' | 'failed'; message: string; cause: string }
  | { status: 'cancelled' };
