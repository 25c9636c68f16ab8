import type { Probe } from './probe';
import { keys, positions, SLOTS } from './scratch';

/** Up to this many answers are kept in order by insertion. */
export const MOST_INSERTED = 64;
export const bestKeys = new Float64Array(MOST_INSERTED + 1);
export const bestIds = new Int32Array(MOST_INSERTED + 1);

// An insertion ends at a branch that cannot be predicted. From this many candidates on, it is
// cheaper to find their rough order first, without branches.
const FEWEST_FOR_ONE = 4;
const FEWEST_FOR_MANY = 7;

/** The high word of a key is an integer that grows with it. */
const keyWords = new Int32Array(keys.buffer);
const ceiling = Float64Array.of(1);
const ceilingWords = new Int32Array(ceiling.buffer);
const HIGH_WORD = ceilingWords.findIndex((word) => word !== 0);

/** Moves the probe's candidates into the `found` best points, and returns how many those now are. */
export function insertCandidates(probe: Probe, found: number, k: number, exclude: number): number {
  let count = found;
  if (k === 1) {
    if (probe.candidates >= FEWEST_FOR_ONE && exclude < 0) boundByNearest(probe);
  } else if (found === 0 && probe.candidates >= FEWEST_FOR_MANY && keys[0] !== keys[1]) {
    // Equal keys are most likely a stack, which is in order already.
    count = insert(probe, SLOTS, spreadOverSlots(probe), count, k, exclude);
  }
  for (let first = 0, left = probe.candidates; left > 0; first += 32, left -= 32) {
    count = insert(probe, first, left < 32 ? ~(-1 << left) : -1, count, k, exclude);
  }
  return count;
}

function boundByNearest(probe: Probe): void {
  const words = keyWords;
  let least = 0x7fefffff;
  for (let at = HIGH_WORD, end = probe.candidates << 1; at < end; at = (at + 2) | 0) {
    const lead = (words[at] - least) | 0;
    least = (least + (lead & (lead >> 31))) | 0;
  }
  ceilingWords[HIGH_WORD] = least + 1;
  const bound = ceiling[0] * probe.stretch + probe.margin;
  if (bound < probe.bound) probe.bound = bound;
}

/**
 * Moves each candidate to the first free one of 32 slots from where its key points, and returns the
 * taken slots as bits. Those that find none, which are the farthest, stay candidates.
 */
function spreadOverSlots(probe: Probe): number {
  const candidates = probe.candidates | 0;
  const values = keys;
  const tags = positions;
  let sum = 0;
  for (let i = 0; i < candidates; i++) sum += values[i];
  const slotOfMean = candidates < 16 ? 14 : candidates < 28 ? 0.9 * candidates : 28;
  const scale = (slotOfMean * candidates) / sum;
  let taken = 0;
  let left = 0;
  for (let i = 0; i < candidates; i++) {
    const key = values[i];
    const position = tags[i];
    const slot = (key * scale) | 0;
    const free = ~taken & (-1 << slot) & ((slot - 32) >> 31);
    const bit = free & -free;
    const at = SLOTS + ((31 - Math.clz32(bit)) & 63);
    taken |= bit;
    values[at] = values[left] = key;
    tags[at] = tags[left] = position;
    left = (left + +(bit === 0)) | 0;
  }
  probe.candidates = left;
  return taken;
}

/** Inserts those of the 32 candidates from `first` on whose bits are set in `chosen`. */
function insert(
  probe: Probe,
  first: number,
  chosen: number,
  found: number,
  k: number,
  exclude: number,
): number {
  const { stretch, margin } = probe;
  const { ids } = probe.tree;
  const values = keys;
  const tags = positions;
  const best = bestKeys;
  const kept = bestIds;
  const wanted = k | 0;
  const excluded = exclude | 0;
  const last = (first + 31) | 0;
  let count = found | 0;
  let { bound } = probe;
  for (let bits = chosen | 0; bits !== 0; bits &= bits - 1) {
    const i = (last - Math.clz32(bits & -bits)) | 0;
    const key = values[i];
    if (key > bound) continue;
    const id = ids[tags[i]];
    if (id === excluded) continue;
    const above = key * stretch + margin;
    let at = count;
    for (; at > 0; at = (at - 1) | 0) {
      const before = best[(at - 1) | 0];
      if (before <= above) {
        if (before * stretch + margin < key) break;
        // Keys this close may be reported as one distance.
        const lead = before === key ? 0 : probe.distanceOf(key) - probe.distanceOf(before);
        if (lead > 0 || (lead === 0 && kept[at - 1] < id)) break;
      }
      best[at] = before;
      kept[at] = kept[(at - 1) | 0];
    }
    best[at] = key;
    kept[at] = id;
    if (count < wanted) count = (count + 1) | 0;
    if (count === wanted) bound = best[(wanted - 1) | 0] * stretch + margin;
  }
  probe.bound = bound;
  return count;
}
