import { computed } from '@preact/signals';
import { group } from 'd3-array';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { NodeSummary } from '../../../src/protocol/panel';
import { coordinateNames, metric } from '../../state/file';
import { expanded, nodes, selectedNode, selectNode, setExpanded } from '../../state/tree';
import { Icon } from '../icon';
import { countOf } from '../words';

/** A deep path would run off the side, so levels this far above the selection hardly indent. */
const INDENTED_LEVELS = 5;
const INDENT_PIXELS = 8;

const selectedDepth = computed(() => nodes.value.get(selectedNode.value)?.depth ?? 0);

/** The nodes to list, in preorder. */
const listed = computed(() => {
  const children = group(nodes.value.values(), ({ parent }) => parent);
  const list: NodeSummary[] = [];
  const waiting = [...(children.get(-1) ?? [])];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    list.push(node);
    if (expanded.value.has(node.node))
      waiting.push(...(children.get(node.node) ?? []).toReversed());
  }
  return list;
});

export function TreeBrowser(): VNode {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    // Only the list scrolls: `scrollIntoView` would move the whole tab as well.
    const item = list.current?.querySelector<HTMLElement>('[aria-selected="true"]');
    if (!list.current || !item) return;
    const { scrollTop, clientHeight } = list.current;
    const hidden =
      item.offsetTop < scrollTop || item.offsetTop + item.offsetHeight > scrollTop + clientHeight;
    if (hidden) list.current.scrollTop = item.offsetTop - clientHeight / 2;
  }, [selectedNode.value, nodes.value]);
  return (
    <ul
      ref={list}
      role="tree"
      aria-label="Nodes"
      tabIndex={0}
      aria-activedescendant={`node-${selectedNode.value}`}
      onKeyDown={press}
    >
      {listed.value.map((node) => (
        <Item key={node.node} summary={node} />
      ))}
    </ul>
  );
}

function Item({ summary }: { summary: NodeSummary }): VNode {
  const { node, kind, side, depth, points, hasHole } = summary;
  const open = kind === 'leaf' ? undefined : expanded.value.has(node);
  const indent =
    depth + INDENT_PIXELS * Math.max(0, depth - Math.max(0, selectedDepth.value - INDENTED_LEVELS));
  const click = (): void => {
    setExpanded(node, node !== selectedNode.value || !open);
    selectNode(node, true);
  };
  return (
    <li
      id={`node-${node}`}
      role="treeitem"
      class={kind}
      aria-level={depth + 1}
      aria-expanded={open}
      aria-selected={node === selectedNode.value}
      style={{ paddingLeft: `${indent}px` }}
      onClick={click}
    >
      <Icon name={open === undefined ? 'blank' : open ? 'chevron-down' : 'chevron-right'} />
      <span class="muted">{side}</span> <span class="kind">{describe(summary)}</span>{' '}
      <span class="muted">
        · {countOf(points, 'point')}
        {hasHole && ', with a hole'}
      </span>
    </li>
  );
}

function describe({ kind, cut }: NodeSummary): string {
  if (!cut) return kind;
  const name =
    metric.value === 'great-circle' ? `globe ${'xyz'[cut.axis]}` : coordinateNames.value[cut.axis];
  return `split ${name} at ${Number(cut.at.toPrecision(metric.value === 'euclidean' ? 12 : 5))}`;
}

function press(event: KeyboardEvent): void {
  const list = listed.value;
  const place = list.findIndex(({ node }) => node === selectedNode.value);
  if (place < 0) return;
  const { node, parent, kind } = list[place];
  const open = kind !== 'leaf' && expanded.value.has(node);
  const select = (next = -1): void => void (next >= 0 && selectNode(next, true));
  const actions: Record<string, (() => void) | undefined> = {
    ArrowDown: () => select(list[place + 1]?.node),
    ArrowUp: () => select(list[place - 1]?.node),
    ArrowRight: () => (open ? select(list[place + 1]?.node) : setExpanded(node, true)),
    ArrowLeft: () => (open ? setExpanded(node, false) : select(parent)),
    Home: () => select(0),
    End: () => select(list.at(-1)?.node),
    Enter: () => select(node),
  };
  if (!actions[event.key]) return;
  actions[event.key]?.();
  event.preventDefault();
}
