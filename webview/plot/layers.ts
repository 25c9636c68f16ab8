import { computed } from '@preact/signals';
import { cellsPass, selectedCellPass } from '../render/cells-pass';
import { coastlinePass } from '../render/coastline-pass';
import { compassPass } from '../render/compass-pass';
import { gridPass } from '../render/grid-pass';
import { linksPass } from '../render/links-pass';
import type { Pass } from '../render/pen';
import { queryPass } from '../render/query-pass';
import { tracePass } from '../render/trace-pass';
import { voronoiPass } from '../render/voronoi-pass';
import { answers, leadAnswer, placedAnswers } from '../state/answers';
import { moving } from '../state/camera';
import { scatteredColor, shading } from '../state/colors';
import { metric } from '../state/file';
import { axisNames, shownProjection } from '../state/picture';
import { voronoi } from '../state/study';
import { shownLinks } from '../state/table';
import { tab, type TabId } from '../state/tabs';
import { steps, taken, trace } from '../state/trace';
import { branch, cells, showsCells } from '../state/tree';

/** A grid would pass for the walls of cells. */
export const underlays = computed((): Pass[] => {
  const diagram = voronoi.ofThisVersion.value;
  if (diagram) return [voronoiPass(diagram, scatteredColor)];
  return showsCells.value ? [coastlinePass] : [gridPass, coastlinePass];
});

function queries(): Pass[] {
  const radius = answers.last.value?.input.search.radius;
  return [queryPass(placedAnswers.value, metric.value, radius, shading.value !== undefined)];
}

function treeCells(opacity: number): Pass[] {
  const drawing = cells.ofThisVersion.value;
  const fits = cells.last.value?.input.projection === shownProjection.value;
  return drawing && fits ? [cellsPass(drawing, opacity)] : [];
}

function selectedCell(): Pass[] {
  const { node, projection } = branch.last.value?.input ?? {};
  const shape = branch.ofThisVersion.value?.shape;
  // Tinting the root would tint everything.
  return shape && node !== 0 && projection === shownProjection.value
    ? [selectedCellPass(shape)]
    : [];
}

function search(): Pass[] {
  const position = leadAnswer.value?.position;
  if (!position || trace.last.value?.input.projection !== shownProjection.value) return queries();
  return [tracePass(steps.value.slice(0, taken.value), position, metric.value)];
}

/** What each tab draws over the points, lowest first. */
const OVERLAYS: Record<TabId, () => Pass[]> = {
  results: queries,
  skipped: queries,
  table: () => [
    ...(shownLinks.value ? [linksPass(shownLinks.value, moving.value)] : []),
    ...queries(),
  ],
  study: queries,
  tree: () => [...treeCells(1), ...selectedCell(), ...queries()],
  search: () => [...treeCells(0.45), ...search()],
};

export const overlays = computed(() => [...OVERLAYS[tab.value](), compassPass(axisNames.value)]);
