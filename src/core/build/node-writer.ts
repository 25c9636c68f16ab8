import { aspectRatio, type Box } from '../box';
import { InputError } from '../errors';
import { sharedArray } from '../shared-array';
import { END, KIND, NODE_SIZE, SECOND_CHILD, SHRINK, START, type TreeData } from '../tree-data';
import type { PointBuffer } from './point-buffer';

/** 4 GiB of bounding boxes. Only a tiny bucket size or a splits-only tree comes near it. */
const MOST_BOUND_VALUES = 2 ** 29;

type NodeArrays = Pick<TreeData, 'nodes' | 'cuts' | 'innerBoxes' | 'bounds'>;

/** Collects nodes in preorder, with their statistics. */
export class NodeWriter {
  count = 0;
  readonly tally = { splits: 0, shrinks: 0, leaves: 0, emptyLeaves: 0, height: 0 };
  readonly aspect = { sum: 0, max: 1 };
  private nodes: Int32Array;
  private cuts: Float64Array;
  private readonly innerBoxes: number[] = [];

  constructor(
    private readonly points: PointBuffer,
    expectedNodes: number,
  ) {
    this.nodes = new Int32Array(expectedNodes * NODE_SIZE);
    this.cuts = new Float64Array(expectedNodes);
  }

  split(start: number, end: number, axis: number, cut: number): number {
    const node = this.add(axis, start, end);
    this.cuts[node] = cut;
    this.tally.splits++;
    return node;
  }

  shrink(start: number, end: number, inner: Box): number {
    const node = this.add(SHRINK, start, end);
    this.cuts[node] = this.innerBoxes.length;
    inner.lo.forEach((lo, axis) => this.innerBoxes.push(lo, inner.hi[axis]));
    this.tally.shrinks++;
    return node;
  }

  leaf(kind: number, start: number, end: number, outer: Box, depth: number): void {
    this.add(kind, start, end);
    const { tally, aspect } = this;
    tally.leaves++;
    if (start === end) tally.emptyLeaves++;
    if (depth > tally.height) tally.height = depth;
    const ratio = aspectRatio(outer);
    aspect.sum += ratio;
    if (ratio > aspect.max) aspect.max = ratio;
  }

  /** Says that the next node written is the second child of `parent`. */
  resume(parent: number): void {
    this.nodes[parent * NODE_SIZE + SECOND_CHILD] = this.count;
  }

  finish(): NodeArrays {
    const nodes = sharedArray(Int32Array, this.count * NODE_SIZE);
    const cuts = sharedArray(Float64Array, this.count);
    const innerBoxes = sharedArray(Float64Array, this.innerBoxes.length);
    nodes.set(this.nodes.subarray(0, nodes.length));
    cuts.set(this.cuts.subarray(0, cuts.length));
    innerBoxes.set(this.innerBoxes);

    const bounds = sharedArray(Float64Array, this.count * 2 * this.points.dimension);
    for (let node = this.count - 1; node >= 0; node--) {
      if (nodes[node * NODE_SIZE + KIND] < SHRINK) this.boundLeaf(node, bounds);
      else this.boundChildren(node, bounds);
    }
    return { nodes, cuts, innerBoxes, bounds };
  }

  private add(kind: number, start: number, end: number): number {
    if (this.count === this.cuts.length) this.grow();
    const at = this.count * NODE_SIZE;
    this.nodes[at + KIND] = kind;
    this.nodes[at + START] = start;
    this.nodes[at + END] = end;
    return this.count++;
  }

  private grow(): void {
    if (this.count * 2 * this.points.dimension > MOST_BOUND_VALUES) {
      throw new InputError(
        'This tree would take more than 4 GiB. Use a larger bucket size, or a strategy that shrinks.',
      );
    }
    const { nodes, cuts } = this;
    (this.nodes = new Int32Array(2 * nodes.length)).set(nodes);
    (this.cuts = new Float64Array(2 * cuts.length)).set(cuts);
  }

  private boundLeaf(node: number, bounds: Float64Array): void {
    const { coordinates } = this.points;
    const dimension = this.points.dimension | 0;
    const from = this.nodes[node * NODE_SIZE + START] * dimension;
    const to = this.nodes[node * NODE_SIZE + END] * dimension;
    for (let axis = 0; axis < dimension; axis++) {
      let min = Infinity;
      let max = -Infinity;
      for (let at = from + axis; at < to; at = (at + dimension) | 0) {
        const x = coordinates[at];
        if (x < min) min = x;
        if (x > max) max = x;
      }
      bounds[2 * (node * dimension + axis)] = min;
      bounds[2 * (node * dimension + axis) + 1] = max;
    }
  }

  private boundChildren(node: number, bounds: Float64Array): void {
    const size = 2 * this.points.dimension;
    const own = node * size;
    const second = this.nodes[node * NODE_SIZE + SECOND_CHILD] * size;
    for (let i = 0; i < size; i += 2) {
      bounds[own + i] = Math.min(bounds[own + size + i], bounds[second + i]);
      bounds[own + i + 1] = Math.max(bounds[own + size + i + 1], bounds[second + i + 1]);
    }
  }
}
