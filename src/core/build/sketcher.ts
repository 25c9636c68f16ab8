import type { Matrix } from 'ml-matrix';
import type { Monitor } from '../monitor';
import { sharedArray, sharedCopy } from '../shared-array';
import { BLOCK, MOST_SKETCHED_AXES, project, type Sketch } from '../sketch';
import { leadingSubspace, sampleOf } from '../subspace';
import type { TreeData } from '../tree-data';

/** With fewer coordinates than this, scanning them all takes about a millisecond. */
const FEWEST_VALUES = 2 ** 21;
/** A sketch stops growing once it holds this share of the variance. */
const ENOUGH_VARIANCE = 0.8;
/** It must hold this many times the variance of as many plain axes. */
const LEAST_GAIN = 1.5;
const ROUNDS = 2;

type Points = Pick<TreeData, 'coordinates' | 'dimension'>;

/** A sketch with its values still blank, or none where it would not speed a search. */
export function planSketch(points: Points, monitor: Monitor): Sketch | undefined {
  const { coordinates, dimension } = points;
  const most = Math.min(MOST_SKETCHED_AXES, BLOCK * Math.floor(dimension / (4 * BLOCK)));
  if (most === 0 || coordinates.length < FEWEST_VALUES) return undefined;
  const { mean, centered } = sampleOf(points);
  // Any axes fit the points that they were fitted to, so they are judged on others.
  const parting = centered.rows >> 2;
  const fitted = centered.subMatrix(parting, centered.rows - 1, 0, dimension - 1);
  const subspace = leadingSubspace(fitted, most, ROUNDS, monitor);
  const axes = usefulAxes(centered.subMatrix(0, parting, 0, dimension - 1), subspace);
  if (axes === 0) return undefined;

  const weights = sharedArray(Float64Array, axes * dimension);
  for (let axis = 0; axis < axes; axis++) {
    const first = (axis - (axis % BLOCK)) * dimension + (axis % BLOCK);
    subspace.getColumn(axis).forEach((weight, i) => (weights[first + i * BLOCK] = weight));
  }
  const values = sharedArray(Float64Array, (coordinates.length / dimension) * axes);
  return { axes, mean: sharedCopy(Float64Array.from(mean)), weights, values };
}

function usefulAxes(sample: Matrix, subspace: Matrix): number {
  const total = sample.norm('frobenius') ** 2;
  const variances = sample.mmul(subspace).pow(2).sum('column');
  let axes = 0;
  let held = 0;
  while (axes < variances.length && (axes % BLOCK !== 0 || held < ENOUGH_VARIANCE * total)) {
    held += variances[axes++];
  }
  return held > (LEAST_GAIN * total * axes) / sample.columns ? axes : 0;
}

/** Fills in the values of the points between two positions, which must not move again. */
export function fillSketch(
  sketch: Sketch,
  { coordinates, dimension }: Points,
  start: number,
  end: number,
): void {
  const stride = (coordinates.length / dimension) * BLOCK;
  for (let position = start; position < end; position++) {
    project(sketch, coordinates, position * dimension, sketch.values, position * BLOCK, stride);
  }
}
