import type * as vscode from 'vscode';
import type { Pool } from '../worker/pool';

const GROWTH_BYTES = 2 ** 26;
const WAIT_MILLISECONDS = 1500;

/**
 * V8 does not count shared memory when it decides to collect garbage, so old indexes and results
 * would linger for as long as little else is allocated. This frees them when work has ended.
 */
export class MemoryKeeper implements vscode.Disposable {
  private settledBytes = process.memoryUsage.rss();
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
    this.timer ??= setTimeout(() => this.check(), WAIT_MILLISECONDS);
  }

  private check(): void {
    if (process.memoryUsage.rss() - this.settledBytes < GROWTH_BYTES) {
      this.timer = undefined;
      return;
    }
    this.pool.renew();
    // An ordinary buffer is counted, and so starts a collection. Untouched, it takes no memory.
    void new ArrayBuffer(4 * GROWTH_BYTES);
    this.timer = setTimeout(() => {
      this.settledBytes = process.memoryUsage.rss();
      this.timer = undefined;
    }, WAIT_MILLISECONDS);
  }
}
