import { contains } from '../box';
import { isInInnerBox } from '../cells';
import { type AvdData, BITS_MASK, BITS_WIDTH, BOX, INSIDE, OUTSIDE } from './avd-data';
import { cubeOfRoot } from './cube';

/**
 * The slot of a grid that holds `point`, where a slot's side is 1 / `scale`. Walls are multiples of
 * that side, so the low bits of a coordinate tell the slots apart without any subtraction to round.
 */
export function slotOf(point: Float64Array, scale: number, bits: number): number {
  const mask = (1 << bits) - 1;
  let slot = 0;
  for (let axis = 0; axis < point.length; axis++) {
    slot = (slot << bits) | (Math.floor(point[axis] * scale) & mask);
  }
  return slot;
}

/** Finds the cell that holds a point. */
export class Locator {
  /** The nodes that the last search passed. */
  steps = 0;
  private readonly rootScale: number;

  constructor(private readonly data: AvdData) {
    this.rootScale = 1 / cubeOfRoot(data.tree.root).side;
  }

  /** The offset of the leaf, or -1 outside the root cube. */
  leafOf(point: Float64Array): number {
    const { nodes, boxes, tree } = this.data;
    this.steps = 0;
    if (!contains(tree.root, point)) return -1;
    let entry = this.data.rootEntry;
    let scale = this.rootScale;
    let steps = 0;
    for (; entry >= 0; steps++) {
      const offset = entry >> BITS_WIDTH;
      const bits = entry & BITS_MASK;
      if (bits > 0) {
        scale *= 1 << bits;
        entry = nodes[offset + slotOf(point, scale, bits)];
      } else if (isInInnerBox(boxes, nodes[offset + BOX], point)) {
        scale = boxes[nodes[offset + BOX] + 2 * point.length];
        entry = nodes[offset + INSIDE];
      } else {
        entry = nodes[offset + OUTSIDE];
      }
    }
    this.steps = steps;
    return ~entry;
  }
}
