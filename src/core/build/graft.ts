import { sharedArray } from '../shared-array';
import { KIND, NODE_SIZE, SECOND_CHILD, SHRINK, SIEVE } from '../tree-data';
import { type Branch, BUD, type NodeArrays, type Tally } from './branch';
import { boundChildren } from './summaries';

/** Where a piece's inner boxes and sieves start in the whole tree's. */
interface Offsets {
  innerBoxes: number;
  sieves: number;
}

/** Puts the branches, in order, in place of the trunk's buds. */
export function graft(trunk: Branch, branches: Branch[]): Branch {
  if (branches.length === 0) return trunk;
  const pieces = [trunk, ...branches].map(({ arrays }) => arrays);
  const whole = roomFor(pieces);
  const offsets = appendSideArrays(pieces, whole);

  const { nodes, cuts } = trunk.arrays;
  const places: number[] = [];
  for (let node = 0, place = 0, piece = 1; node < cuts.length; node++) {
    places.push(place);
    if (nodes[node * NODE_SIZE + KIND] === BUD) {
      const branch = pieces[piece];
      place += copyNodes(branch, 0, branch.cuts.length, whole, place, offsets[piece]);
      piece++;
    } else {
      place += copyNodes(pieces[0], node, node + 1, whole, place, offsets[0]);
    }
  }
  for (let node = cuts.length - 1; node >= 0; node--) {
    if (nodes[node * NODE_SIZE + KIND] < SHRINK) continue;
    const second = places[nodes[node * NODE_SIZE + SECOND_CHILD]];
    whole.nodes[places[node] * NODE_SIZE + SECOND_CHILD] = second;
    boundChildren(whole, places[node]);
  }
  return { arrays: whole, tally: branches.map(({ tally }) => tally).reduce(add, trunk.tally) };
}

function roomFor(pieces: NodeArrays[]): NodeArrays {
  const total = (name: keyof NodeArrays): number =>
    pieces.reduce((sum, piece) => sum + piece[name].length, 0);
  const count = total('cuts') - (pieces.length - 1);
  const forEachNode = (name: keyof NodeArrays): number => (count * total(name)) / total('cuts');
  return {
    nodes: sharedArray(Int32Array, count * NODE_SIZE),
    cuts: sharedArray(Float64Array, count),
    bounds: sharedArray(Float64Array, forEachNode('bounds')),
    sketchBounds: sharedArray(Float64Array, forEachNode('sketchBounds')),
    innerBoxes: sharedArray(Float64Array, total('innerBoxes')),
    sieves: sharedArray(Int32Array, total('sieves')),
  };
}

function appendSideArrays(pieces: NodeArrays[], whole: NodeArrays): Offsets[] {
  const next = { innerBoxes: 0, sieves: 0 };
  return pieces.map((piece) => {
    const offsets = { ...next };
    for (const name of ['innerBoxes', 'sieves'] as const) {
      whole[name].set(piece[name], offsets[name]);
      next[name] += piece[name].length;
    }
    return offsets;
  });
}

/** Copies a run of nodes to `place`, moves what they point to, and returns how many they are. */
function copyNodes(
  piece: NodeArrays,
  from: number,
  to: number,
  whole: NodeArrays,
  place: number,
  offsets: Offsets,
): number {
  for (const name of ['nodes', 'cuts', 'bounds', 'sketchBounds'] as const) {
    const size = piece[name].length / piece.cuts.length;
    whole[name].set(piece[name].subarray(from * size, to * size), place * size);
  }
  const { nodes, cuts } = whole;
  for (let node = place; node < place + to - from; node++) {
    const at = node * NODE_SIZE;
    if (nodes[at + KIND] === SHRINK) cuts[node] += offsets.innerBoxes;
    if (nodes[at + KIND] >= SHRINK) nodes[at + SECOND_CHILD] += place;
    else if (nodes[at + SIEVE] >= 0) nodes[at + SIEVE] += offsets.sieves;
  }
  return to - from;
}

function add(a: Tally, b: Tally): Tally {
  return {
    splits: a.splits + b.splits,
    shrinks: a.shrinks + b.shrinks,
    leaves: a.leaves + b.leaves,
    emptyLeaves: a.emptyLeaves + b.emptyLeaves,
    height: Math.max(a.height, b.height),
    aspectRatioSum: a.aspectRatioSum + b.aspectRatioSum,
    maxAspectRatio: Math.max(a.maxAspectRatio, b.maxAspectRatio),
  };
}
