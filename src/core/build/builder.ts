import { type Box, cloneBox, copyBox, longestAxis, midpoint, sameBox } from '../box';
import type { Monitor } from '../monitor';
import { LEAF, STACKED_LEAF } from '../tree-data';
import { patienceOf, type TreeOptions } from '../tree-options';
import { findCentroid } from './centroid';
import { enclose } from './enclose';
import type { NodeWriter } from './node-writer';
import { type Bud, PendingCell } from './pending-cell';
import type { PointBuffer } from './point-buffer';
import type { Presorter } from './presorter';

const VALUES_BETWEEN_REPORTS = 1 << 20;

/** Decides, cell by cell, between a leaf, a split and a shrink. It serves every strategy. */
export class Builder {
  /** Second children wait here, since a splits-only tree can be deeper than the call stack. */
  private readonly waiting: PendingCell[] = [];
  private waitingCount = 0;
  private readonly patience: number;

  constructor(
    private readonly points: PointBuffer,
    private readonly writer: NodeWriter,
    private readonly options: Required<TreeOptions>,
    private readonly presorter: Presorter | undefined,
  ) {
    this.patience = patienceOf(options.strategy, points.dimension);
  }

  /** Builds down from a cell. Those with up to `largestBud` points are returned as buds instead. */
  build(top: PendingCell, largestBud: number, monitor: Monitor): Bud[] {
    const { start, end } = top;
    const buds: Bud[] = [];
    for (let cell = top, work = 0; ;) {
      const size = cell.end - cell.start;
      work += size * this.points.dimension;
      if (work > VALUES_BETWEEN_REPORTS) {
        monitor('Building the index', (cell.start - start) / (end - start));
        work = 0;
      }
      const isBud = size <= largestBud && size > this.options.bucketSize;
      if (isBud) {
        buds.push(PendingCell.from(cell));
        this.writer.bud(cell.start, cell.end);
      }
      if (!isBud && !this.finishAsLeaf(cell)) {
        this.divide(cell);
      } else if (this.waitingCount > 0) {
        const finished = cell;
        cell = this.waiting[--this.waitingCount];
        this.waiting[this.waitingCount] = finished;
        this.writer.resume(cell.parent);
      } else {
        return buds;
      }
    }
  }

  private finishAsLeaf({ start, end, outer, depth }: PendingCell): boolean {
    const oversized = end - start > this.options.bucketSize;
    if (oversized) {
      if (!this.points.coincide(start, end)) return false;
      this.points.sortIds(start, end);
    }
    this.writer.leaf(oversized ? STACKED_LEAF : LEAF, start, end, outer, depth);
    return true;
  }

  /** Writes one or two nodes, and leaves `cell` as the first child of the last. */
  private divide(cell: PendingCell): void {
    if (cell.owedShrink) return this.finishCentroidShrink(cell, cell.owedShrink);
    const progressed = 3 * (cell.end - cell.start) <= 2 * cell.checkpoint;
    if (progressed && this.options.strategy === 'as-needed') cell.restartCount();
    if (cell.fruitlessSplits >= this.patience) return this.startCentroidShrink(cell);

    cell.fruitlessSplits++;
    const axis = longestAxis(cell.outer);
    const middle = midpoint(cell.outer.lo[axis], cell.outer.hi[axis]);
    const separates = this.points.straddle(cell.start, cell.end, axis, middle);
    if (!separates && this.trySimpleShrink(cell)) return;
    if (this.options.split === 'fair') this.splitFairly(cell, axis, middle);
    else this.halve(cell, axis, middle);
  }

  private halve(cell: PendingCell, axis: number, cut: number): void {
    const { start, end, outer } = cell;
    if (this.presorter && (cell.sortedBits ||= this.presorter.sort(start, end, outer, axis))) {
      this.split(cell, axis, cut, this.presorter.boundary(start, end, cell.sortedBits--));
    } else {
      this.split(cell, axis, cut, this.points.partition(start, end, axis, cut));
    }
  }

  private splitFairly(cell: PendingCell, axis: number, middle: number): void {
    const { start, end, outer } = cell;
    const [lo, hi] = [outer.lo[axis], outer.hi[axis]];
    let cut = middle;
    if (!cell.hole) {
      const third = (hi - lo) / 3;
      const fair = Math.min(Math.max(this.points.median(start, end, axis), lo + third), hi - third);
      if (lo < fair && fair < hi) cut = fair;
    }
    this.split(cell, axis, cut, this.points.partition(start, end, axis, cut));
  }

  private trySimpleShrink(cell: PendingCell): boolean {
    if (this.options.strategy === 'splits-only') return false;
    const { start, end } = cell;
    const inner = cloneBox(cell.outer);
    const halvings = enclose(inner, cell.hole, (axis) => this.points.range(start, end, axis));
    if (halvings < 2) return false;
    cell.sortedBits = Math.max(0, cell.sortedBits - halvings);
    this.shrink(cell, inner, end);
    return true;
  }

  private startCentroidShrink(cell: PendingCell): void {
    const { box, parting } = findCentroid(this.points, cell.start, cell.end, cell.outer, cell.hole);
    cell.sortedBits = 0;
    if (!parting) return this.finishCentroidShrink(cell, box);

    // A cell has one hole at most, so the old hole and the new box are first split apart.
    this.shrinkAndRestart(cell, parting);
    if (cell.end - cell.start <= this.options.bucketSize) return;
    const axis = longestAxis(parting);
    const cut = midpoint(parting.lo[axis], parting.hi[axis]);
    const high = this.split(
      cell,
      axis,
      cut,
      this.points.partition(cell.start, cell.end, axis, cut),
    );
    cell.restartCount();
    high.restartCount();
    const half = box.lo[axis] < cut ? cell : high;
    if (!sameBox(half.outer, box)) half.owedShrink = box;
  }

  private finishCentroidShrink(cell: PendingCell, box: Box): void {
    cell.owedShrink = undefined;
    this.shrinkAndRestart(cell, box);
  }

  private shrinkAndRestart(cell: PendingCell, inner: Box): void {
    if (!sameBox(cell.outer, inner)) {
      this.shrink(
        cell,
        inner,
        this.points.partitionByBox(cell.start, cell.end, inner),
      ).restartCount();
    }
    cell.restartCount();
  }

  /** Returns the high child. */
  private split(cell: PendingCell, axis: number, cut: number, boundary: number): PendingCell {
    const high = this.nextWaiting(cell);
    cell.divide(this.writer.split(cell.start, cell.end, axis, cut), boundary, high);
    cell.outer.hi[axis] = high.outer.lo[axis] = cut;
    if (cell.hole) (cell.hole.lo[axis] < cut ? high : cell).hole = undefined;
    return high;
  }

  /** Returns the outer child. */
  private shrink(cell: PendingCell, inner: Box, boundary: number): PendingCell {
    const around = this.nextWaiting(cell);
    cell.divide(this.writer.shrink(cell.start, cell.end, inner), boundary, around);
    copyBox(inner, cell.outer);
    around.hole = inner;
    return around;
  }

  private nextWaiting({ outer }: PendingCell): PendingCell {
    return (this.waiting[this.waitingCount++] ??= new PendingCell(outer));
  }
}
