import { bandScale, LEVELS, MOST_SIEVED_AXES, POINTS_IN_WORD, wordsFor } from '../sieves';
import { NODE_SIZE, SIEVE, START } from '../tree-data';
import { gapSquares } from './box-keys';
import type { Probe } from './probe';
import { point, positions } from './scratch';

/** For each axis, the words of the window's first band and of the one past its last. */
const window = new Int32Array(2 * MOST_SIEVED_AXES);

/**
 * Sets the window to the part of a leaf that the bound allows, and returns whether there is any.
 * The leaf's box must be the one that was tested last.
 */
export function openWindow(probe: Probe, leaf: number): boolean {
  // What the other axes must add to a key leaves that much less for each one.
  const spare = probe.bound - probe.boxKey;
  if (spare < 0) return false;
  const { bounds } = probe.tree;
  const dimension = probe.tree.dimension | 0;
  const keyPower = probe.keyPower | 0;
  const query = point;
  const squares = gapSquares;
  const words = window;
  let at = Math.imul(leaf, dimension) << 1;
  for (let axis = 0; axis < dimension; axis++, at = (at + 2) | 0) {
    const min = bounds[at];
    const scale = bandScale(min, bounds[at | 1]);
    const reach = keyPower === 2 ? Math.sqrt(spare + squares[axis]) : spare;
    const low = (query[axis] - reach - min) * scale;
    const high = (query[axis] + reach - min) * scale + 1;
    const fitsIntegers = low * low + high * high < 2 ** 60;
    const first = Math.imul(axis, LEVELS);
    words[axis << 1] = first | (fitsIntegers ? toLevel(low | 0) : 0);
    words[(axis << 1) | 1] = first | (fitsIntegers ? toLevel(high | 0) : LEVELS - 1);
  }
  return true;
}

/** Clamps without a branch. */
function toLevel(band: number): number {
  return (band | ((LEVELS - 1 - band) >> 31)) & ~(band >> 31) & (LEVELS - 1);
}

/** Lists, after the candidates, the points of a run that are in the window. Returns the list's end. */
export function sift(probe: Probe, leaf: number, start: number, end: number): number {
  const { nodes, sieves, dimension } = probe.tree;
  const sides = dimension << 1;
  const stride = Math.imul(dimension, LEVELS);
  const words = window;
  const listed = positions;
  const passed = wordsFor(start - nodes[leaf * NODE_SIZE + START]);
  let at = (nodes[leaf * NODE_SIZE + SIEVE] + Math.imul(passed, stride)) | 0;
  let count = probe.candidates | 0;
  for (let first = start | 0; first < end; first = (first + POINTS_IN_WORD) | 0) {
    let bits = -1;
    // Two axes a turn, since a turn of the loop costs as much as an axis does.
    for (let i = 0; i < sides; i = (i + 4) | 0) {
      bits &= sieves[(at + words[i]) | 0] ^ sieves[(at + words[i | 1]) | 0];
      if ((i | 2) === sides) break;
      bits &= sieves[(at + words[i | 2]) | 0] ^ sieves[(at + words[i | 3]) | 0];
    }
    for (; bits !== 0; bits &= bits - 1) {
      listed[count] = (first + 31 - Math.clz32(bits & -bits)) | 0;
      count = (count + 1) | 0;
    }
    at = (at + stride) | 0;
  }
  return count;
}
