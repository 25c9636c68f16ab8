import { END, KIND, LEAF, NODE_SIZE, STACKED_LEAF, START, type TreeData } from '../tree-data';

/** One position for each distinct point, that of its lowest id. Equal points share a leaf. */
export function distinctPositions({ nodes, coordinates, ids, dimension }: TreeData): Int32Array {
  const compare = (a: number, b: number): number => {
    for (let axis = 0; axis < dimension; axis++) {
      const gap = coordinates[a * dimension + axis] - coordinates[b * dimension + axis];
      if (gap !== 0) return gap;
    }
    return 0;
  };
  const positions = new Int32Array(ids.length);
  let count = 0;
  for (let at = 0; at < nodes.length; at += NODE_SIZE) {
    const start = nodes[at + START];
    if (nodes[at + KIND] === STACKED_LEAF) positions[count++] = start;
    if (nodes[at + KIND] !== LEAF) continue;
    const leaf: number[] = [];
    for (let position = start; position < nodes[at + END]; position++) leaf.push(position);
    leaf.sort((a, b) => compare(a, b) || ids[a] - ids[b]);
    for (let i = 0; i < leaf.length; i++) {
      if (i === 0 || compare(leaf[i - 1], leaf[i]) !== 0) positions[count++] = leaf[i];
    }
  }
  return positions.subarray(0, count);
}
