import { goesFirst } from '../cells';
import { END, KIND, NODE_SIZE, SECOND_CHILD, SHRINK, START } from '../tree-data';
import { type Collector, scanLeaf } from './collector';
import { isOutOfReach } from './kernels';
import type { Probe } from './probe';
import { point, waitingKeys, waitingNodes } from './scratch';

const MOST_FRUITLESS_TESTS = 64;

/**
 * Visits the query's side of each node first. The other side is tested by the splitting plane,
 * which is cheap, and then by the bounding box of its points, which is tight.
 */
export function searchDepthFirst(probe: Probe, collector: Collector): void {
  probe.waiting = probe.fruitlessTests = 0;
  // The query's own leaf is almost always in reach, so its box goes untested.
  scanLeaf(probe, descend(probe, 0), collector);
  for (let node = resume(probe); node >= 0; node = resume(probe)) {
    if (collector.takeWhole(node) === true) continue;
    const leaf = descend(probe, node);
    if (leaf === node || !isPruned(probe, leaf)) scanLeaf(probe, leaf, collector);
  }
}

/** Goes down to a leaf on the query's side, putting off each sibling. */
function descend(probe: Probe, from: number): number {
  const { tree, waiting } = probe;
  let node = followSplits(probe, from);
  while (tree.nodes[node * NODE_SIZE + KIND] === SHRINK) {
    const outer = tree.nodes[node * NODE_SIZE + SECOND_CHILD];
    // A simple shrink has nothing around it, so even a query outside goes in.
    const inward = isEmpty(probe, outer) || goesFirst(tree, node, probe.point);
    waitingKeys[probe.waiting] = isEmpty(probe, outer) ? Infinity : 0;
    waitingNodes[probe.waiting++] = inward ? outer : node + 1;
    node = followSplits(probe, inward ? node + 1 : outer);
  }
  probe.visited.nodes += probe.waiting - waiting + 1;
  return node;
}

function followSplits(probe: Probe, from: number): number {
  const { nodes, cuts } = probe.tree;
  const keyPower = probe.keyPower | 0;
  const query = point;
  const stackedKeys = waitingKeys;
  const stackedNodes = waitingNodes;
  let waiting = probe.waiting | 0;
  for (let node = from | 0; ; waiting = (waiting + 1) | 0) {
    const at = Math.imul(node, NODE_SIZE);
    const axis = nodes[at | KIND];
    const second = nodes[at | SECOND_CHILD];
    const cut = cuts[node];
    if (axis < 0) {
      probe.waiting = waiting;
      return node;
    }
    const gap = query[axis] - cut;
    stackedKeys[waiting] = keyPower === 2 ? gap * gap : Math.abs(gap);
    if (gap < 0) {
      stackedNodes[waiting] = second;
      node = (node + 1) | 0;
    } else {
      stackedNodes[waiting] = (node + 1) | 0;
      node = second;
    }
  }
}

/** The latest node put off that is still in reach, or -1. */
function resume(probe: Probe): number {
  const { reach } = probe;
  const stackedKeys = waitingKeys;
  for (let waiting = probe.waiting - 1; ; waiting--) {
    while (waiting >= 0 && stackedKeys[waiting] > reach) waiting = (waiting - 1) | 0;
    if (waiting < 0) return -1;
    const node = waitingNodes[waiting];
    if (!isPruned(probe, node)) {
      probe.waiting = waiting;
      return node;
    }
  }
}

/** Where boxes prune nothing, as in many dimensions, only one in sixteen is still tested. */
function isPruned(probe: Probe, node: number): boolean {
  const tests = probe.fruitlessTests++;
  if ((tests > MOST_FRUITLESS_TESTS && (tests & 15) !== 0) || !isOutOfReach(probe, node))
    return false;
  probe.fruitlessTests = 0;
  return true;
}

function isEmpty({ tree }: Probe, node: number): boolean {
  return tree.nodes[node * NODE_SIZE + START] === tree.nodes[node * NODE_SIZE + END];
}
