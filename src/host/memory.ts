import { measureMemory } from 'node:vm';
import type * as vscode from 'vscode';
import type { Pool } from '../worker/pool';

const GROWTH_BYTES = 2 ** 25;
const WAIT_MILLISECONDS = 1500;

/**
 * V8 does not count shared memory when it decides to collect garbage, so old indexes and results
 * would linger for as long as little else is allocated. This frees them when work has ended.
 */
export class MemoryKeeper implements vscode.Disposable {
  private settledBytes = process.memoryUsage.rss();
  /** Whether work has ended, or an index was dropped, since the last look. */
  private stirred = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly pool: Pool) {
    pool.onIdle = () => this.checkSoon();
  }

  /** An index was dropped, which frees nothing until it is collected. */
  dropped(bytes: number): void {
    this.settledBytes -= bytes;
    this.checkSoon();
  }

  dispose(): void {
    this.pool.onIdle = undefined;
    clearTimeout(this.timer);
  }

  private checkSoon(): void {
    this.stirred = true;
    this.timer ??= setTimeout(() => this.check(), WAIT_MILLISECONDS);
  }

  private check(): void {
    const used = process.memoryUsage.rss();
    const collects = used - this.settledBytes >= GROWTH_BYTES && this.stirred;
    if (collects) {
      this.pool.renew();
      // Measuring starts a collection, and one in small steps, which never holds up the thread.
      void measureMemory({ execution: 'eager' });
    } else if (!this.stirred && !this.pool.busy) {
      this.settledBytes = used;
    }
    this.stirred = false;
    // One more look, if nothing happens meanwhile, learns what could not be freed.
    this.timer = collects ? setTimeout(() => this.check(), WAIT_MILLISECONDS) : undefined;
  }
}
