import { aspectRatio, type Box } from '../box';
import { InputError } from '../errors';
import { sharedArray } from '../shared-array';
import { END, KIND, NODE_SIZE, SECOND_CHILD, SHRINK, START } from '../tree-data';
import { BUD, type NodeArrays, type Tally } from './branch';

/** 4 GiB of bounding boxes. Only a tiny bucket size or a splits-only tree comes near it. */
const MOST_BOUND_VALUES = 2 ** 29;

/** Collects nodes in preorder, with their statistics. */
export class NodeWriter {
  private count = 0;
  readonly tally: Tally = {
    splits: 0,
    shrinks: 0,
    leaves: 0,
    emptyLeaves: 0,
    height: 0,
    aspectRatioSum: 0,
    maxAspectRatio: 1,
  };
  private nodes: Int32Array;
  private cuts: Float64Array;
  private readonly innerBoxes: number[] = [];

  constructor(
    private readonly dimension: number,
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
    const { tally } = this;
    tally.leaves++;
    if (start === end) tally.emptyLeaves++;
    if (depth > tally.height) tally.height = depth;
    const ratio = aspectRatio(outer);
    tally.aspectRatioSum += ratio;
    if (ratio > tally.maxAspectRatio) tally.maxAspectRatio = ratio;
  }

  bud(start: number, end: number): void {
    this.add(BUD, start, end);
  }

  /** Says that the next node written is the second child of `parent`. */
  resume(parent: number): void {
    this.nodes[parent * NODE_SIZE + SECOND_CHILD] = this.count;
  }

  finish(): Pick<NodeArrays, 'nodes' | 'cuts' | 'innerBoxes'> {
    const nodes = sharedArray(Int32Array, this.count * NODE_SIZE);
    const cuts = sharedArray(Float64Array, this.count);
    const innerBoxes = sharedArray(Float64Array, this.innerBoxes.length);
    nodes.set(this.nodes.subarray(0, nodes.length));
    cuts.set(this.cuts.subarray(0, cuts.length));
    innerBoxes.set(this.innerBoxes);
    return { nodes, cuts, innerBoxes };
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
    if (this.count * 2 * this.dimension > MOST_BOUND_VALUES) {
      throw new InputError(
        'This tree would take more than 4 GiB. Use a larger bucket size, or a strategy that shrinks.',
      );
    }
    const { nodes, cuts } = this;
    (this.nodes = new Int32Array(2 * nodes.length)).set(nodes);
    (this.cuts = new Float64Array(2 * cuts.length)).set(cuts);
  }
}
