import { InputError } from '../errors';

// The working memory of the search that is running. V8 compiles a module's constant arrays into
// the code that uses them, without the checks that a field needs, which makes searches about a
// third faster. In return a thread runs one search at a time.
// Hot loops first copy these to locals, and their integers through `| 0`, or V8 loses track of both.

export const MOST_DIMENSIONS = 1 << 16;
/** The most points that are measured at once. */
export const RUN = 128;
/** Up to this many answers are kept in order by insertion. */
export const MOST_INSERTED = 64;
/** The builder's memory limit stops a tree well short of this. Unused pages cost nothing. */
const MOST_LEVELS = 1 << 20;

export const point = new Float64Array(MOST_DIMENSIONS);
/** The candidates: those of the points measured last that were within the bound. */
export const keys = new Float64Array(RUN);
export const positions = new Int32Array(RUN);

export const bestDistances = new Float64Array(MOST_INSERTED + 1);
export const bestIds = new Int32Array(MOST_INSERTED + 1);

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
