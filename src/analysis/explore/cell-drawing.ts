import type { Box } from '../../core/box';
import { type Cell, childrenOf, rootCell } from '../../core/cells';
import type { PointIndex } from '../../core/point-index';
import { embed } from '../../core/space';
import { KIND, NODE_SIZE } from '../../core/tree-data';
import { type Outline, outlineOf, shapeOf } from './outline';
import type { Projection } from './projection';

export interface CellDrawing {
  /** The root's walls and each split's cut. On principal components, the cells that splits made. */
  splits: Outline;
  /** Each shrink's inner box, which is also the hole in the cell around it. */
  shrinks: Outline;
  /** The depth asked for, or the one that was chosen. */
  depth: number;
  /** Whether cells in view were left out as too small or too many. */
  partial: boolean;
}

/** Overlapping shadows become unreadable far sooner than cells that tile the picture. */
const MOST_CUTS = { map: 2500, flat: 4000, cloud: 300, columns: 600, components: 127 };
/** Unless a depth is asked for, shadows stop at the level that brings them to this many cuts. */
const USUAL_CUTS = { map: Infinity, flat: Infinity, cloud: 20, columns: 30, components: 5 };
/** A cell is not divided once it is this many times smaller than the window. */
const FINEST = 90;

/** The cuts above `depth`, coarsest first, as far as they show in `window` of the picture. */
export function drawCells(
  index: PointIndex,
  projection: Projection,
  depth: number | undefined,
  window: Box,
): CellDrawing {
  const { tree } = index;
  const { region, grain } = regionOf(index, projection, window);
  const drawing: CellDrawing = {
    splits: [],
    shrinks: [],
    depth: depth ?? tree.stats.height,
    partial: false,
  };
  const hulls = projection.kind === 'components';
  const waiting = [{ cell: rootCell(tree), isInner: false }];
  // A map's walls are curves, which are traced finely only once cut down to the part in view.
  const outline = (box: Box): Outline =>
    outlineOf(index, projection, projection.kind === 'map' ? intersect(box, region) : box);
  if (!hulls && projection.kind !== 'map') drawing.splits.push(...outline(tree.root));

  let cuts = 0;
  for (const { cell, isInner } of waiting) {
    if (!overlaps(cell.outer, region)) continue;
    const divides = cell.kind !== 'leaf' && cell.depth < drawing.depth;
    const shows = cuts < MOST_CUTS[projection.kind] && longestSide(cell.outer) >= grain;
    if (divides && !shows) drawing.partial = true;
    if (!divides || !shows) {
      if (hulls)
        drawing[isInner ? 'shrinks' : 'splits'].push(...shapeOf(index, projection, cell).outer);
      continue;
    }
    if (++cuts === USUAL_CUTS[projection.kind] && depth === undefined)
      drawing.depth = cell.depth + 1;
    const [first, second] = childrenOf(tree, cell);
    const shrinks = cell.kind === 'shrink';
    waiting.push({ cell: first, isInner: shrinks }, { cell: second, isInner: false });
    if (hulls) continue;
    const cut = shrinks ? first.outer : wallOf(index, cell);
    if (overlaps(cut, region)) drawing[shrinks ? 'shrinks' : 'splits'].push(...outline(cut));
  }
  return drawing;
}

function wallOf({ tree }: PointIndex, { node, outer }: Cell): Box {
  const axis = tree.nodes[node * NODE_SIZE + KIND];
  return { lo: outer.lo.with(axis, tree.cuts[node]), hi: outer.hi.with(axis, tree.cuts[node]) };
}

/** A box of the indexed space around all that the window shows, and the least size worth drawing. */
function regionOf(
  { space }: PointIndex,
  { kind, axes }: Projection,
  { lo, hi }: Box,
): { region: Box; grain: number } {
  if (kind === 'map') {
    const [south, north] = [lo[1], hi[1]].map((latitude) => Math.max(-90, Math.min(90, latitude)));
    const center = [...embed(space, [(south + north) / 2, (lo[0] + hi[0]) / 2])];
    const widestRing = Math.cos((Math.max(0, south, -north) * Math.PI) / 180);
    // No place in the window is farther than a walk along a meridian and then a parallel.
    const reach = ((north - south + (hi[0] - lo[0]) * widestRing) * Math.PI) / 360;
    return {
      region: { lo: center.map((x) => x - reach), hi: center.map((x) => x + reach) },
      grain: reach / FINEST,
    };
  }
  const region = {
    lo: new Array<number>(space.dimension).fill(-Infinity),
    hi: new Array<number>(space.dimension).fill(Infinity),
  };
  let smallest = Infinity;
  axes.forEach(({ column, direction, offset }, axis) => {
    if (column < 0) return;
    region.lo[column] = (lo[axis] - offset) / direction[column];
    region.hi[column] = (hi[axis] - offset) / direction[column];
    smallest = Math.min(smallest, region.hi[column] - region.lo[column]);
  });
  return { region, grain: smallest === Infinity ? 0 : smallest / FINEST };
}

function overlaps(a: Box, b: Box): boolean {
  return a.lo.every((lo, axis) => lo <= b.hi[axis] && b.lo[axis] <= a.hi[axis]);
}

function intersect(a: Box, b: Box): Box {
  return {
    lo: a.lo.map((lo, axis) => Math.max(lo, b.lo[axis])),
    hi: a.hi.map((hi, axis) => Math.min(hi, b.hi[axis])),
  };
}

function longestSide({ lo, hi }: Box): number {
  return lo.reduce((longest, wall, axis) => Math.max(longest, hi[axis] - wall), 0);
}
