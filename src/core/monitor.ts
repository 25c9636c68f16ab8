/**
 * Long loops call this every few milliseconds with what they are doing and how far they are, from
 * 0 to 1. It throws `Cancelled` to stop them.
 */
export type Monitor = (phase: string, fraction: number) => void;

export const unmonitored: Monitor = () => {};

export interface Progress {
  phase: string;
  /** From 0 to 1, within the phase. */
  fraction: number;
}

/** How a caller follows work on other threads, and stops it. */
export interface Watch {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}
