import { goesFirst } from '../cells';
import { END, KIND, NODE_SIZE, SECOND_CHILD, SHRINK, START } from '../tree-data';
import { gapSquares, isOutOfReach } from './box-keys';
import { type Collector, handOver, scanLeaf } from './collector';
import type { Probe } from './probe';
import { point, waitingKeys, waitingNodes } from './scratch';

/**
 * Visits the query's side of each node first. The other side is tested by the splitting plane,
 * which is cheap, and then by the bounding box of its points, which is tight.
 * It is one loop so that its state stays in registers, and tests calls against `true` because V8
 * does not know that they return booleans.
 */
export function searchDepthFirst(probe: Probe, collector: Collector): void {
  probe.useSketch();
  const { nodes, cuts } = probe.tree;
  const keyPower = probe.keyPower | 0;
  const query = point;
  const squares = gapSquares;
  const stackedKeys = waitingKeys;
  const stackedNodes = waitingNodes;
  let node = 0;
  /** The node whose box was found in reach last. */
  let tested = -1;
  let waiting = 0;
  let visited = 0;
  for (;;) {
    const { reach, boxKey } = probe;
    let kind = nodes[Math.imul(node, NODE_SIZE) | KIND];
    for (; kind >= 0; kind = nodes[Math.imul(node, NODE_SIZE) | KIND]) {
      const second = nodes[Math.imul(node, NODE_SIZE) | SECOND_CHILD];
      const gap = query[kind] - cuts[node];
      let key = keyPower === 2 ? gap * gap : Math.abs(gap);
      // The far side is no nearer on the other axes than the box around both sides.
      if (boxKey > 0) key += boxKey - squares[kind];
      stackedKeys[waiting] = key;
      if (gap < 0) {
        stackedNodes[waiting] = second;
        node = (node + 1) | 0;
      } else {
        stackedNodes[waiting] = (node + 1) | 0;
        node = second;
      }
      waiting = (waiting + +(key <= reach)) | 0;
      visited = (visited + 1) | 0;
    }
    visited = (visited + 1) | 0;
    if (kind === SHRINK) {
      const outer = nodes[node * NODE_SIZE + SECOND_CHILD];
      // A simple shrink has nothing around it, so even a query outside goes in.
      const isSimple = nodes[outer * NODE_SIZE + START] === nodes[outer * NODE_SIZE + END];
      const near =
        isSimple || goesFirst(probe.tree, node, probe.point) === true ? (node + 1) | 0 : outer;
      stackedKeys[waiting] = 0;
      stackedNodes[waiting] = outer ^ (node + 1) ^ near;
      waiting = (waiting + +!isSimple) | 0;
      node = near;
      continue;
    }
    // The query's own leaf is almost always in reach, so its box goes untested.
    if (tested < 0 || tested === node || isOutOfReach(probe, node) !== true) {
      scanLeaf(probe, node, collector, tested >= 0);
    }

    for (;;) {
      if (waiting === 0) {
        probe.visited.nodes += visited;
        return handOver(probe, collector);
      }
      waiting = (waiting - 1) | 0;
      if (stackedKeys[waiting] > probe.reach) continue;
      tested = node = stackedNodes[waiting];
      if (isOutOfReach(probe, node) !== true && collector.takeWhole(node) !== true) break;
    }
  }
}
