import { OverBudget } from '../../core/avd/avd-options';
import type { Monitor } from '../../core/monitor';
import type { Exam } from './accuracy';
import { type Contender, retime } from './measure';

/** Queries are repeated for this long, and the fastest round counts. */
const TIMING_MILLISECONDS = 80;

class OutOfTime extends Error {}

/** One part of a study: its share of the progress bar, its time, and a note for what it drops. */
export class Stage {
  readonly timingMilliseconds: number;
  /** Reports progress and hears of a cancel, with no time limit. */
  readonly monitor: Monitor = () => this.report(this.done);
  private readonly deadline: number;
  private done = 0;

  constructor(
    private readonly report: (fraction: number) => void,
    private readonly notes: string[],
    seconds: number,
    effort: number,
    /** The effort, less what a slow metric takes of it. */
    readonly scale: number,
  ) {
    this.deadline = performance.now() + 1000 * seconds * Math.max(1, effort);
    this.timingMilliseconds = TIMING_MILLISECONDS * effort;
  }

  /** A row for each item that fits the time and the memory. The first is always made. */
  rows<Item, Row>(
    items: Item[],
    nameOf: (item: Item) => string,
    makeRow: (item: Item, monitor: Monitor) => Row,
  ): Row[] {
    const timed: Monitor = (phase, fraction) => {
      this.monitor(phase, fraction);
      if (performance.now() > this.deadline) throw new OutOfTime();
    };
    const rows: Row[] = [];
    const late: string[] = [];
    items.forEach((item, i) => {
      this.done = i / items.length;
      try {
        const monitor = i === 0 ? this.monitor : timed;
        monitor('', 0);
        rows.push(makeRow(item, monitor));
      } catch (error) {
        if (error instanceof OutOfTime) late.push(nameOf(item));
        else if (error instanceof OverBudget) this.leaveOut(error.budget, [nameOf(item)]);
        else throw error;
      }
    });
    if (late.length > 0) this.leaveOut('the time allowed', late);
    return rows;
  }

  retime(contenders: Contender[], exam: Exam): void {
    retime(contenders, exam, this.monitor, 2 * contenders.length * this.timingMilliseconds);
  }

  private leaveOut(limit: string, names: string[]): void {
    this.notes.push(`Left out as past ${limit}: ${names.join('; ')}.`);
  }
}
