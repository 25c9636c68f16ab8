import type { PointIndex } from '../../core/point-index';
import { embedInto, restoreInto } from '../../core/space';
import { type Dataset, searchedIndex } from '../dataset';
import type { Measures } from '../whole-table/measures';
import type { Pair } from '../whole-table/pairing';
import { type Projection, projectInto } from './projection';
import { spreadPositions } from '../../core/spread';

const MOST_DRAWN = 50_000;

/** Flat positions in the picture, in an order of which every beginning is an even sample. */
export interface JoinLinks {
  /** The searched rows, where they are another file's. */
  others: Float64Array;
  /** From a row to its match, two positions each. */
  links: Float64Array;
  /** Whether some were left out as too many. */
  sampled: boolean;
}

/** Undefined where the join was measured in columns that the picture of `own` does not show. */
export function joinLinks(
  own: Dataset,
  { subject, searched, self }: Pair,
  { nearestRows, width }: Measures,
  projection: Projection,
): JoinLinks | undefined {
  const targets = searchedIndex(searched);
  const place = placer(own, subject, projection);
  if (!place) return undefined;

  const others: number[] = [];
  const shown = self ? 0 : targets.tree.ids.length;
  for (const position of spreadPositions(shown, 0, MOST_DRAWN)) place(targets, position, others);

  const links: number[] = [];
  const { ids } = subject.index.tree;
  const rows = Math.ceil(MOST_DRAWN / width);
  for (const position of spreadPositions(ids.length, 0, rows)) {
    for (const row of nearestRows.subarray(ids[position] * width, (ids[position] + 1) * width)) {
      if (row === 0) break;
      place(subject.index, position, links);
      place(targets, targets.positions[row - 1], links);
    }
  }
  const sampled = shown > MOST_DRAWN || ids.length > rows;
  return { others: Float64Array.from(others), links: Float64Array.from(links), sampled };
}

type Placer = (index: PointIndex, position: number, positions: number[]) => void;

/** A join may order and scale its columns as the other file does, so points go by their values. */
function placer(own: Dataset, joined: Dataset, projection: Projection): Placer | undefined {
  const [ownSpace, space] = [own.index.space, joined.index.space];
  const { columns } = joined.table.reading;
  const order = own.table.reading.columns.map((column) => columns.indexOf(column));
  const directionsOnly = space.metric === 'cosine' || ownSpace.metric === 'cosine';
  if (order.includes(-1) || (directionsOnly && space.metric !== ownSpace.metric)) return undefined;

  const values = new Float64Array(space.width);
  const ownValues = new Float64Array(ownSpace.width);
  const point = new Float64Array(ownSpace.dimension);
  return ({ tree }, position, positions) => {
    restoreInto(space, tree.coordinates, position * tree.dimension, values);
    for (let i = 0; i < ownValues.length; i++)
      ownValues[i] = values[own.table.pointCell ? i : order[i]];
    embedInto(ownSpace, ownValues, 0, point, 0);
    projectInto(ownSpace, projection, point, 0, positions, positions.length);
  };
}
