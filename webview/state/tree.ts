import { computed, effect, signal } from '@preact/signals';
import type { Box } from '../../src/core/box';
import type { NodeSummary } from '../../src/protocol/panel';
import { leadAnswer } from './answers';
import { frame, lens, moving } from './camera';
import { summary, version } from './file';
import { inView, onOpening } from './following';
import { projection, shownProjection } from './picture';
import { question } from './resource';
import { saved } from './saved';
import { tab } from './tabs';

/** Cells are asked for a little past the plot's edges, so that a short pan finds them there. */
const MARGIN = 1.4;

/** Until one is chosen, the depth is whatever reads well in the view. */
export const chosenDepth = saved<number | undefined>('depth', undefined);

export const showsCells = computed(() => tab.value === 'tree' || tab.value === 'search');

export const restingWindow = signal<Box | undefined>(undefined);
effect(() => {
  if (!moving.value) restingWindow.value = lens.value?.window(MARGIN);
});

export const cells = question('cells', () => {
  const shown = projection.value === shownProjection.value ? projection.value : undefined;
  const window = restingWindow.value;
  if (!shown || !window || !showsCells.value) return undefined;
  return { projection: shown, window, depth: chosenDepth.value };
});

export const depth = computed(() =>
  Math.min(
    summary.value?.tree.height ?? 0,
    chosenDepth.value ?? cells.last.value?.output.depth ?? 0,
  ),
);

export const leafCharts = question('leafCharts', () => (tab.value === 'tree' ? {} : undefined));

/** A node's number means nothing in another tree, so the selection names its version. */
const selection = signal({ node: 0, version: 0, frames: false });
export const selectedNode = computed(() =>
  selection.value.version === version.value ? selection.value.node : 0,
);

export function selectNode(node: number, frames: boolean): void {
  selection.value = { node, version: version.value ?? 0, frames };
}

export const branch = question('branch', () =>
  tab.value === 'tree' && selection.value
    ? { node: selectedNode.value, projection: projection.value }
    : undefined,
);

/** The nodes heard of so far, and those whose children are listed. */
export const nodes = signal(new Map<number, NodeSummary>());
export const expanded = signal(new Set<number>());

version.subscribe(() => {
  nodes.value = new Map();
  expanded.value = new Set([0]);
});

leadAnswer.subscribe((answer) => {
  if (answer) selectNode(answer.leaf, false);
});

branch.current.subscribe((arrived) => {
  if (!arrived) return;
  nodes.value = new Map([
    ...nodes.value,
    ...arrived.nodes.map((node) => [node.node, node] as const),
  ]);
  const ancestors = arrived.nodes.map(({ parent }) => parent);
  expanded.value = new Set([
    ...expanded.value,
    ...ancestors.filter((node) => node !== selectedNode.value),
  ]);
  if (selection.value.frames && arrived.shape) frame(arrived.shape.outer, 0.6);
});

export function setExpanded(node: number, open: boolean): void {
  const next = new Set(expanded.value);
  if (open) next.add(node);
  else next.delete(node);
  expanded.value = next;
}

onOpening(
  'tree',
  () => branch.current.value?.shape?.outer,
  (leaf) => inView(leaf) || frame(leaf, 0.3),
);
