import type { Monitor } from '../core/monitor';
import { divide, type Division, scanParts } from '../table/division';
import { type Plan, planTable } from '../table/plan';
import type { Scan } from '../table/scan';
import { type SourceSpec, stamped, withSource } from '../table/sources';
import type { TableFile } from './dataset';

/** A smaller file is read sooner than threads start. */
export const FEWEST_DIVIDED_BYTES = 12 * 2 ** 20;
/** Threads start and warm up at different times, so each takes several parts. */
const PARTS_PER_THREAD = 32;

export interface DividedFile {
  source: SourceSpec;
  plan: Plan;
  division: Division;
}

/** Undefined where the file is better read in one piece. */
export function divideFile(
  file: TableFile,
  threads: number,
  monitor: Monitor,
): DividedFile | undefined {
  const source = stamped(file.source);
  return withSource(source, (opened) => {
    if (threads < 2 || opened.size < FEWEST_DIVIDED_BYTES) return undefined;
    const plan = planTable(opened, file.choices);
    const division =
      plan.format && divide(opened, plan.format, PARTS_PER_THREAD * threads, monitor);
    return division && { source, plan, division };
  });
}

export function scanDivided(
  { source, division }: DividedFile,
  monitor: Monitor,
): Map<number, Scan> {
  return withSource(source, (opened) => scanParts(opened, division, monitor));
}
