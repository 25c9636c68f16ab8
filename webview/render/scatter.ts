import type { PointPage } from '../../src/protocol/panel';
import type { Lens, Pixel } from './lens';

/** A vertex is x and y in pixels, a depth toward the eye in pixels, and a color's four bytes. */
export const VERTEX_SIZE = 4;

/** The side, in pixels, of the squares in which overlapping points are counted. */
const BIN = 2;
const LONE_ALPHA = 255 << 24;
const FIRST_ALPHA = 128 << 24;
const PILED_ALPHA = 70 << 24;

export interface Paint {
  /** Colors as red, green and blue bytes, from the lowest. */
  palette: Uint32Array;
  /** For each row from 0, its place in the palette. Without it, all take the first color. */
  shades?: Uint8Array;
}

/**
 * The points in view, laid out in pixels. Of those that pile up in one spot only the 1st, 2nd, 4th,
 * 8th and so on are kept. That makes darkness follow the logarithm of density, so a lone point and
 * the shape of a dense core both show, and it leaves the GPU little to draw.
 */
export class Scatter {
  vertices = new Float32Array(0);
  count = 0;
  /** How many points are in view: an estimate, unless `complete`. */
  inView = 0;
  /** Whether every point was considered. */
  complete = true;
  private rows = new Int32Array(0);
  private colors = new Uint32Array(0);
  private piles = new Uint32Array(0);

  /** Stops once `budget` points are in view. The pages' order makes those an even sample. */
  layOut(pages: PointPage[], lens: Lens, paint: Paint, budget: number): void {
    const total = pages.reduce((sum, { rows }) => sum + rows.length, 0);
    const bins = Math.ceil(lens.size.width / BIN) * Math.ceil(lens.size.height / BIN);
    this.reserve(total, bins);
    this.count = this.inView = 0;
    let considered = 0;
    for (const page of pages) considered += this.addPage(page, lens, paint, budget);
    this.complete = considered === total;
    if (this.complete) this.strengthenLonePoints(Math.ceil(lens.size.width / BIN));
    this.inView = Math.round((this.inView * total) / Math.max(1, considered));
  }

  /** The row drawn nearest to the pixel, within `reach` pixels. */
  pick([x, y]: Pixel, reach: number): { row: number; pixel: Pixel } | undefined {
    const { vertices } = this;
    let nearest = -1;
    let least = reach * reach;
    for (let i = 0; i < this.count; i++) {
      const gap = (vertices[i * VERTEX_SIZE] - x) ** 2 + (vertices[i * VERTEX_SIZE + 1] - y) ** 2;
      // Of rows at one position, the first in the file is the one to name.
      if (gap < least || (gap === least && this.rows[i] < this.rows[nearest])) {
        least = gap;
        nearest = i;
      }
    }
    if (nearest < 0) return undefined;
    const at = nearest * VERTEX_SIZE;
    return { row: this.rows[nearest], pixel: [vertices[at], vertices[at + 1]] };
  }

  /** A crowd is drawn faintly, and a stray point among a million would be lost at that strength. */
  private strengthenLonePoints(columns: number): void {
    const { vertices, colors, piles } = this;
    for (let at = 0; at < this.count * VERTEX_SIZE; at += VERTEX_SIZE) {
      const bin = ((vertices[at + 1] / BIN) | 0) * columns + ((vertices[at] / BIN) | 0);
      let near = 0;
      for (let row = bin - columns; row <= bin + columns && near < 2; row += columns) {
        near += (piles[row - 1] ?? 0) + (piles[row] ?? 0) + (piles[row + 1] ?? 0);
      }
      if (near < 2) colors[at + 3] |= LONE_ALPHA;
    }
  }

  private reserve(points: number, bins: number): void {
    if (this.rows.length < points) {
      this.rows = new Int32Array(points);
      this.vertices = new Float32Array(points * VERTEX_SIZE);
      this.colors = new Uint32Array(this.vertices.buffer);
    }
    if (this.piles.length < bins) this.piles = new Uint32Array(bins);
    else this.piles.fill(0);
  }

  /** `Lens.toPixel`, unrolled for a million calls. Returns how many points it considered. */
  private addPage(page: PointPage, lens: Lens, { palette, shades }: Paint, budget: number): number {
    const { positions, rows: pageRows } = page;
    const { vertices, colors, rows, piles } = this;
    const { wraps, size, camera } = lens;
    const { width, height } = size;
    const stride = camera.center.length;
    const [cx, cy, cz = 0] = camera.center;
    const [rx, ry, rz = 0] = lens.right;
    const [dx, dy, dz = 0] = lens.down;
    const [tx, ty, tz] = lens.toward;
    const columns = Math.ceil(width / BIN);
    let { count, inView } = this;
    let i = 0;
    for (; i < pageRows.length && inView < budget; i++) {
      let u = positions[i * stride] - cx;
      if (wraps) u -= 360 * Math.floor(u / 360 + 0.5);
      const v = positions[i * stride + 1] - cy;
      const w = stride === 3 ? positions[i * stride + 2] - cz : 0;
      const x = width / 2 + u * rx + v * ry + w * rz;
      const y = height / 2 + u * dx + v * dy + w * dz;
      if (!(x >= 0 && x < width && y >= 0 && y < height)) continue;
      inView++;
      const pile = ++piles[((y / BIN) | 0) * columns + ((x / BIN) | 0)];
      if ((pile & (pile - 1)) !== 0) continue;
      const at = count * VERTEX_SIZE;
      vertices[at] = x;
      vertices[at + 1] = y;
      vertices[at + 2] = u * tx + v * ty + w * tz;
      colors[at + 3] =
        palette[shades ? shades[pageRows[i] - 1] : 0] | (pile === 1 ? FIRST_ALPHA : PILED_ALPHA);
      rows[count++] = pageRows[i];
    }
    Object.assign(this, { count, inView });
    return i;
  }
}
