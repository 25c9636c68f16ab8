import { setTimeout as sleep } from 'node:timers/promises';

/** Long enough for a busy machine. It only bounds how long a failure takes to show. */
export const PATIENCE_MS = Number(process.env.NEARBY_PATIENCE_MS ?? 60_000);

/** Repeats `attempt` until it stops throwing, and returns its value or throws its last error. */
export async function eventually<T>(
  attempt: () => T | PromiseLike<T>,
  timeoutMs = PATIENCE_MS,
): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}
