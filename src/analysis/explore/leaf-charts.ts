import { aspectRatio } from '../../core/box';
import { idsIn, walkCells } from '../../core/cells';
import type { Monitor } from '../../core/monitor';
import type { TreeData } from '../../core/tree-data';

export interface Bar {
  label: string;
  value: number;
}

/** How many leaves have each depth, size and aspect ratio. */
export type LeafCharts = Record<'depth' | 'size' | 'aspectRatio', Bar[]>;

const MOST_BARS = 40;
const RATIO_STEP = 0.25;
/** The invariants allow no more. */
const LARGEST_RATIO = 3;

export function leafCharts(tree: TreeData, monitor: Monitor): LeafCharts {
  const { height, bucketSize, points, nodes } = tree.stats;
  const depth = new Tally(height);
  const size = new Tally(Math.min(bucketSize, points));
  const ratios: Bar[] = [];
  for (let ratio = 1; ratio <= LARGEST_RATIO; ratio += RATIO_STEP) {
    ratios.push({ label: String(ratio), value: 0 });
  }
  const nodesBetweenReports = Math.ceil(2 ** 14 / tree.dimension);
  for (const cell of walkCells(tree)) {
    if (cell.node % nodesBetweenReports === 0) monitor('Measuring the leaves', cell.node / nodes);
    if (cell.kind !== 'leaf') continue;
    depth.add(cell.depth);
    size.add(idsIn(tree, cell).length);
    const bar = Math.round((aspectRatio(cell.outer) - 1) / RATIO_STEP);
    ratios[Math.min(bar, ratios.length - 1)].value++;
  }
  return { depth: depth.bars(), size: size.bars(), aspectRatio: ratios };
}

/** Counts whole numbers in even ranges up to `largest`, and those past it together. */
class Tally {
  private readonly width: number;
  private readonly counts: number[];
  private beyond = 0;

  constructor(private readonly largest: number) {
    this.width = Math.ceil((largest + 1) / MOST_BARS);
    this.counts = new Array<number>(Math.floor(largest / this.width) + 1).fill(0);
  }

  add(value: number): void {
    if (value > this.largest) this.beyond++;
    else this.counts[Math.floor(value / this.width)]++;
  }

  bars(): Bar[] {
    const { width, largest, beyond } = this;
    const bars = this.counts.map((value, i) => {
      const [from, to] = [i * width, Math.min(largest, (i + 1) * width - 1)];
      return { label: from === to ? String(from) : `${from}–${to}`, value };
    });
    return beyond > 0 ? [...bars, { label: `>${largest}`, value: beyond }] : bars;
  }
}
