import { InputError } from '../errors';
import { MOST_SKETCHED_AXES } from '../sketch';

// The working memory of the search that is running. V8 compiles a module's constant arrays into
// the code that uses them, without the checks that a field needs, which makes searches about a
// third faster. In return a thread runs one search at a time.
// Hot loops first copy these to locals, and their integers through `| 0`, or V8 loses track of both.

export const MOST_DIMENSIONS = 1 << 16;
/** The most points that are measured at once. */
export const RUN = 256;
/** The builder's memory limit stops a tree well short of this. Unused pages cost nothing. */
const MOST_LEVELS = 1 << 20;

/** The query, with its sketch at `SKETCHED_AT`. */
export const point = new Float64Array(MOST_DIMENSIONS + MOST_SKETCHED_AXES);
export const SKETCHED_AT = MOST_DIMENSIONS;
/** One run's candidates may wait while the next is measured. Slots for sorting them come after. */
export const SLOTS = 2 * RUN;
/** The candidates: points that were within the bound when they were measured. */
export const keys = new Float64Array(SLOTS + 64);
export const positions = new Int32Array(SLOTS + 64);

/** The nodes that a depth-first search has put off, each with a lower bound on its key. */
export const waitingNodes = new Int32Array(MOST_LEVELS);
export const waitingKeys = new Float64Array(MOST_LEVELS);

let locked = false;

/** Calls a user's code from the middle of a search. */
export function whileLocked(callback: () => void): void {
  locked = true;
  try {
    callback();
  } finally {
    locked = false;
  }
}

export function checkUnlocked(): void {
  if (locked) throw new InputError('A search cannot start inside the onStep of another.');
}
