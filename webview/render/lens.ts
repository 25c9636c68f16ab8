import { mat4 } from 'gl-matrix';
import type { Box } from '../../src/core/box';
import { wrapLongitude } from '../../src/core/space';
import type { Projection } from '../../src/protocol/panel';

export type Pixel = [x: number, y: number];

export interface Size {
  width: number;
  height: number;
}

export interface Camera {
  /** The position in the middle of the plot. */
  center: number[];
  /** Pixels to a unit of each axis. */
  scales: number[];
  /** How a cloud is turned, in radians. */
  yaw: number;
  pitch: number;
}

const STEEPEST_PARALLEL = 88;

/**
 * Turns positions into pixels and back. It works in doubles from the camera's center, so that
 * large coordinates stay sharp at any zoom.
 */
export class Lens {
  /** How far a unit along each axis moves a point to the right, downward and toward the eye. */
  readonly right: number[];
  readonly down: number[];
  readonly toward: number[] = [0, 0, 0];
  readonly wraps: boolean;
  /** A single column has no second axis, so its cells keep their height at any zoom. */
  readonly isLine: boolean;

  constructor(
    readonly projection: Projection,
    readonly camera: Camera,
    readonly size: Size,
  ) {
    const { center, scales, yaw, pitch } = camera;
    this.wraps = projection.kind === 'map';
    this.isLine = projection.kind === 'flat' && projection.axes[1].column < 0;
    if (projection.kind === 'cloud') {
      const turn = mat4.fromXRotation(new Array<number>(16), pitch - Math.PI / 2);
      mat4.rotateZ(turn, turn, yaw);
      this.right = scales.map((scale, axis) => scale * turn[4 * axis]);
      this.down = scales.map((scale, axis) => -scale * turn[4 * axis + 1]);
      this.toward = scales.map((scale, axis) => scale * turn[4 * axis + 2]);
      return;
    }
    // A map is true to shape along the parallel in view that is nearest the equator.
    const parallel = this.wraps ? Math.abs(center[1]) - size.height / 2 / scales[1] : 0;
    const narrowing = Math.cos((clamp(parallel, 0, STEEPEST_PARALLEL) * Math.PI) / 180);
    this.right = [scales[0] * narrowing, 0];
    this.down = [0, this.isLine ? -size.height / 4 : -scales[1]];
  }

  /** On a map, a place appears on whichever side of the center it is nearer to. */
  toPixel(positions: ArrayLike<number>, from = 0): Pixel {
    const { center } = this.camera;
    const pixel: Pixel = [this.size.width / 2, this.size.height / 2];
    for (let axis = 0; axis < center.length; axis++) {
      let offset = positions[from + axis] - center[axis];
      if (this.wraps && axis === 0) offset = wrapLongitude(offset);
      pixel[0] += offset * this.right[axis];
      pixel[1] += offset * this.down[axis];
    }
    return pixel;
  }

  /** In a cloud, the position at the depth of the center. Longitudes are not wrapped. */
  toPosition([x, y]: Pixel): number[] {
    const { center, scales } = this.camera;
    const [dx, dy] = [x - this.size.width / 2, y - this.size.height / 2];
    if (center.length === 2) return [center[0] + dx / this.right[0], center[1] + dy / this.down[1]];
    return center.map((middle, axis) => {
      const scale = scales[axis];
      return middle + ((dx * this.right[axis]) / scale + (dy * this.down[axis]) / scale) / scale;
    });
  }

  shows([x, y]: Pixel, margin = 0): boolean {
    const { width, height } = this.size;
    return x >= margin && x <= width - margin && y >= margin && y <= height - margin;
  }

  /** The positions in view, or `factor` times as many along each axis. */
  window(factor = 1): Box {
    const { center, scales } = this.camera;
    const { width, height } = this.size;
    const spans =
      center.length === 2
        ? [width / this.right[0], height / scales[1]]
        : scales.map((scale) => Math.hypot(width, height) / scale);
    return {
      lo: center.map((middle, axis) => middle - (spans[axis] * factor) / 2),
      hi: center.map((middle, axis) => middle + (spans[axis] * factor) / 2),
    };
  }

  /** The pixel columns that the picture fills: a map shows the world once. */
  band(): [left: number, right: number] {
    const half = Math.min(this.size.width / 2, this.wraps ? 180 * this.right[0] : Infinity);
    return [this.size.width / 2 - half, this.size.width / 2 + half];
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
