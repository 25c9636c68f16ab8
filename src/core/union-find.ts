/**
 * Disjoint sets over a shared array of parents, which several threads may change at once. A parent
 * is never greater than its child, so a set's root is its least member.
 */
export function rootOf(parents: Int32Array, member: number): number {
  let at = member;
  while (parents[at] !== at) {
    // Any ancestor will do as a parent, so a write that loses a race does no harm.
    const grandparent = parents[parents[at]];
    if (parents[at] !== grandparent) parents[at] = grandparent;
    at = grandparent;
  }
  return at;
}

export function unite(parents: Int32Array, a: number, b: number): void {
  for (;;) {
    const rootA = rootOf(parents, a);
    const rootB = rootOf(parents, b);
    if (rootA === rootB) return;
    const later = Math.max(rootA, rootB);
    if (Atomics.compareExchange(parents, later, later, Math.min(rootA, rootB)) === later) return;
  }
}
