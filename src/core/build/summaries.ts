import type { Monitor } from '../monitor';
import { sharedArray } from '../shared-array';
import { bandScale, LEVELS, POINTS_IN_WORD, sieveLength } from '../sieves';
import { BLOCK } from '../sketch';
import {
  END,
  KIND,
  LEAF,
  NODE_SIZE,
  SECOND_CHILD,
  SHRINK,
  SIEVE,
  START,
  type TreeData,
} from '../tree-data';
import { BUD, type NodeArrays } from './branch';
import { fillSketch } from './sketcher';

const VALUES_BETWEEN_REPORTS = 1 << 18;
/** A leaf is read once for each axis, so a large one is taken in pieces. */
const POINTS_IN_CACHE = 256;

type Points = Pick<TreeData, 'coordinates' | 'dimension' | 'moderate' | 'sketch'>;
type Summaries = Pick<NodeArrays, 'nodes' | 'bounds' | 'sieves' | 'sketchBounds'>;

/** Works out what searches prune by, once the points have their places. Leaves note their sieves. */
export function summarize(nodes: Int32Array, points: Points, monitor: Monitor): Summaries {
  const { coordinates, dimension, sketch } = points;
  const count = nodes.length / NODE_SIZE;
  const bounds = sharedArray(Float64Array, count * 2 * dimension);
  const sketchBounds = sharedArray(Float64Array, sketch ? count * 2 * BLOCK : 0);
  const sieves = sharedArray(Int32Array, placeSieves(nodes, points));
  const summaries = { nodes, bounds, sieves, sketchBounds };
  for (let node = count - 1, work = 0; node >= 0; node--) {
    const kind = nodes[node * NODE_SIZE + KIND];
    if (kind >= SHRINK) boundChildren(summaries, node);
    if (kind >= SHRINK || kind === BUD) continue;
    const start = nodes[node * NODE_SIZE + START];
    const end = nodes[node * NODE_SIZE + END];
    boundLeaf(coordinates, dimension, start, end, bounds, node);
    if (nodes[node * NODE_SIZE + SIEVE] >= 0) fillSieve(points, summaries, node);
    if (sketch) {
      // Searches read only the first of a stack.
      const last = kind === LEAF ? end : start + 1;
      fillSketch(sketch, points, start, last);
      boundLeaf(sketch.values, BLOCK, start, last, sketchBounds, node);
    }
    if ((work += (end - start) * dimension) < VALUES_BETWEEN_REPORTS) continue;
    monitor('Finishing the index', 1 - node / count);
    work = 0;
  }
  return summaries;
}

export function boundChildren({ nodes, bounds, sketchBounds }: Summaries, node: number): void {
  const count = nodes.length / NODE_SIZE;
  const second = nodes[node * NODE_SIZE + SECOND_CHILD];
  uniteBoxes(bounds, bounds.length / count, node, second);
  if (sketchBounds.length > 0) uniteBoxes(sketchBounds, 2 * BLOCK, node, second);
}

function uniteBoxes(
  bounds: Float64Array,
  boxSize: number,
  node: number,
  secondChild: number,
): void {
  const size = boxSize | 0;
  const own = node * size;
  const second = secondChild * size;
  for (let i = 0; i < size; i += 2) {
    bounds[own + i] = Math.min(bounds[own + size + i], bounds[second + i]);
    bounds[own + i + 1] = Math.max(bounds[own + size + i + 1], bounds[second + i + 1]);
  }
}

function boundLeaf(
  coordinates: Float64Array,
  width: number,
  start: number,
  end: number,
  bounds: Float64Array,
  leaf: number,
): void {
  const dimension = width | 0;
  const box = 2 * leaf * dimension;
  let first = start;
  do {
    const to = Math.imul(Math.min(end, first + POINTS_IN_CACHE), dimension);
    for (let axis = 0; axis < dimension; axis++) {
      let min = first === start ? Infinity : bounds[box + 2 * axis];
      let max = first === start ? -Infinity : bounds[box + 2 * axis + 1];
      for (let at = (Math.imul(first, dimension) + axis) | 0; at < to; at = (at + dimension) | 0) {
        const x = coordinates[at];
        if (x < min) min = x;
        if (x > max) max = x;
      }
      bounds[box + 2 * axis] = min;
      bounds[box + 2 * axis + 1] = max;
    }
  } while ((first += POINTS_IN_CACHE) < end);
}

function placeSieves(nodes: Int32Array, { dimension, moderate }: Points): number {
  let total = 0;
  for (let at = 0; at < nodes.length; at += NODE_SIZE) {
    if (nodes[at + KIND] >= SHRINK) continue;
    const points = moderate && nodes[at + KIND] === LEAF ? nodes[at + END] - nodes[at + START] : 0;
    const length = sieveLength(points, dimension);
    nodes[at + SIEVE] = length > 0 ? total : -1;
    total += length;
  }
  return total;
}

const bandBits = new Int32Array(LEVELS);

function fillSieve(points: Points, { nodes, bounds, sieves }: Summaries, leaf: number): void {
  const { coordinates } = points;
  const dimension = points.dimension | 0;
  const end = nodes[leaf * NODE_SIZE + END];
  const box = 2 * leaf * dimension;
  const bands = bandBits;
  let words = nodes[leaf * NODE_SIZE + SIEVE];
  for (let first = nodes[leaf * NODE_SIZE + START]; first < end; first += POINTS_IN_WORD) {
    const to = Math.imul(Math.min(end, first + POINTS_IN_WORD), dimension);
    for (let axis = 0; axis < dimension; axis++, words = (words + LEVELS) | 0) {
      const min = bounds[box + 2 * axis];
      const scale = bandScale(min, bounds[box + 2 * axis + 1]);
      let at = (Math.imul(first, dimension) + axis) | 0;
      for (let bit = 1; at < to; bit <<= 1, at = (at + dimension) | 0) {
        bands[((coordinates[at] - min) * scale) & (LEVELS - 1)] |= bit;
      }
      for (let level = LEVELS - 2, above = 0; level >= 0; level--) {
        sieves[words | level] = above |= bands[level];
        bands[level] = 0;
      }
    }
  }
}
