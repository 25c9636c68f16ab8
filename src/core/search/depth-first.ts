import { goesFirst } from '../cells';
import { END, KIND, NODE_SIZE, SECOND_CHILD, SHRINK, START } from '../tree-data';
import { type Collector, scanLeaf } from './collector';
import { isOutOfReach } from './kernels';
import type { Probe } from './probe';

/**
 * Visits the query's side of each node first. The other side is tested by the splitting plane,
 * which is cheap, and then by the bounding box of its points, which is tight.
 */
export function searchDepthFirst(probe: Probe, collector: Collector): void {
  const { tree, point, squared, waitingNodes, waitingKeys } = probe;
  const { nodes, cuts } = tree;
  const { takesWholeNodes } = collector;
  let waiting = 0;
  let visited = 0;
  let node = 0;
  // The path to the query's own leaf is almost always in reach, so its boxes go untested.
  let testsBoxes = false;

  for (;;) {
    visited++;
    const at = node * NODE_SIZE;
    const axis = nodes[at + KIND];
    const settled =
      testsBoxes &&
      (nodes[at + START] === nodes[at + END] ||
        isOutOfReach(probe, node) ||
        (takesWholeNodes && collector.takeWhole(node)));

    if (!settled) {
      if (axis >= SHRINK) {
        const first = node + 1;
        const second = nodes[at + SECOND_CHILD];
        let nearIsFirst: number;
        if (axis === SHRINK) {
          nearIsFirst = +goesFirst(tree, node, point);
          waitingKeys[waiting] = 0;
        } else {
          const gap = point[axis] - cuts[node];
          nearIsFirst = +(gap < 0);
          waitingKeys[waiting] = squared ? gap * gap : Math.abs(gap);
        }
        // Which side is near cannot be predicted, so it is chosen by arithmetic.
        node = second ^ ((first ^ second) & -nearIsFirst);
        waitingNodes[waiting++] = first ^ second ^ node;
        continue;
      }
      scanLeaf(probe, node, collector);
    }

    const { reach } = probe;
    do waiting--;
    while (waiting >= 0 && waitingKeys[waiting] > reach);
    if (waiting < 0) break;
    node = waitingNodes[waiting];
    testsBoxes = true;
  }
  probe.visited.nodes = visited;
}
