import { randomLcg } from 'd3-random';
import { buildTreeData } from '../../core/build/build-tree-data';
import type { Monitor } from '../../core/monitor';
import { openIndex, type PointIndex } from '../../core/point-index';
import type { Space } from '../../core/space';
import type { Tree } from '../../core/tree';
import type { TreeOptions } from '../../core/tree-options';

/** Points to index and others to ask about, both in random order, so any beginning is a sample. */
export interface Sample {
  space: Space;
  points: Float64Array;
  queries: Float64Array[];
}

/** Draws by id, so the sample does not depend on how the index's tree was built. */
export function drawSample(index: PointIndex, size: number, queries: number, seed: number): Sample {
  const { space, tree, positions } = index;
  const { dimension } = tree;
  const random = randomLcg(seed);
  const urn = new Int32Array(tree.ids.length);
  for (let id = 0, count = 0; id < positions.length; id++) {
    if (positions[id] >= 0) urn[count++] = positions[id];
  }
  const drawn = new Float64Array((queries + size) * dimension);
  for (let i = 0; i < queries + size; i++) {
    const pick = i + Math.floor(random() * (urn.length - i));
    for (let axis = 0; axis < dimension; axis++) {
      drawn[i * dimension + axis] = tree.coordinates[urn[pick] * dimension + axis];
    }
    urn[pick] = urn[i];
  }
  return holdOut(space, drawn, queries);
}

/** Makes queries of the first points. */
export function holdOut(space: Space, points: Float64Array, queries: number): Sample {
  const { dimension } = space;
  return {
    space,
    points: points.subarray(queries * dimension),
    queries: Array.from({ length: queries }, (_, i) =>
      points.subarray(i * dimension, (i + 1) * dimension),
    ),
  };
}

export function thinned(sample: Sample, size: number): Sample {
  return { ...sample, points: sample.points.subarray(0, size * sample.space.dimension) };
}

export function treeOf({ space, points }: Sample, options: TreeOptions, monitor: Monitor): Tree {
  return openIndex({ space, tree: buildTreeData(points, space.dimension, options, monitor) });
}
