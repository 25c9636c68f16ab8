import { type Box, cloneBox, copyBox } from '../box';

/** A cell that is left for another thread, as plain data. */
export type Bud = Omit<PendingCell, 'divide' | 'restartCount'>;

/** A cell that the builder has yet to turn into a node. These are reused, not allocated. */
export class PendingCell {
  start = 0;
  end = 0;
  depth = 0;
  readonly outer: Box;
  hole: Box | undefined = undefined;
  /** The node whose second child this is. */
  parent = -1;
  /** The point count when this path last made progress, and the splits made since. */
  checkpoint = 0;
  fruitlessSplits = 0;
  /** How many of the next halvings its points are already sorted for. */
  sortedBits = 0;
  /** The box that an unfinished centroid shrink must still shrink this cell to. */
  owedShrink: Box | undefined = undefined;

  constructor(outer: Box) {
    this.outer = cloneBox(outer);
  }

  static from(bud: Bud): PendingCell {
    const { outer, ...rest } = bud;
    return Object.assign(new PendingCell(outer), rest);
  }

  /** Makes this cell the first child of `node` and `second` the other, parting at `boundary`. */
  divide(node: number, boundary: number, second: PendingCell): void {
    second.start = boundary;
    second.end = this.end;
    second.depth = ++this.depth;
    copyBox(this.outer, second.outer);
    second.hole = this.hole;
    second.parent = node;
    second.checkpoint = this.checkpoint;
    second.fruitlessSplits = this.fruitlessSplits;
    second.sortedBits = this.sortedBits;
    second.owedShrink = undefined;
    this.end = boundary;
  }

  restartCount(): void {
    this.checkpoint = this.end - this.start;
    this.fruitlessSplits = 0;
  }
}
