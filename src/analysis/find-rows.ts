import { unmonitored, type Monitor } from '../core/monitor';
import { foldText } from '../table/column-choice';
import { lineOfRow } from '../table/lines';
import { forEachRow, labelOf } from '../table/rows';
import { withSource } from '../table/sources';
import type { Dataset } from './dataset';

export interface FoundRow {
  row: number;
  line: number;
  label: string;
  /** The text is the whole label, or another whole cell such as a code. */
  exact: boolean;
}

export interface FoundRows {
  /** The best matches first, and equally good ones in the file's order. */
  matches: FoundRow[];
  total: number;
  /** How many rows match as well as the first does. */
  tied: number;
}

const [SAME_LABEL, SAME_IN_ANY_CASE, SAME_CELL, PART_OF_LABEL] = [0, 1, 2, 3];

/** The rows whose label holds the text, or that have it as a whole cell. */
export function findRows(
  { source, table }: Dataset,
  text: string,
  limit: number,
  monitor: Monitor = unmonitored,
): FoundRows {
  const typed = text.trim();
  const folded = foldText(text);
  const loose = withoutAccents(folded);
  const tiers = Array.from({ length: PART_OF_LABEL + 1 }, () => ({
    rows: [] as FoundRow[],
    count: 0,
  }));
  const coordinates = new Set(table.reading.columns);

  const tierOf = (label: string, cells: string[]): number | undefined => {
    if (label === typed) return SAME_LABEL;
    const foldedLabel = foldText(label);
    if (foldedLabel === folded) return SAME_IN_ANY_CASE;
    if (typed && cells.some((cell, i) => cell.trim() === typed && !coordinates.has(i)))
      return SAME_CELL;
    return withoutAccents(foldedLabel).includes(loose) ? PART_OF_LABEL : undefined;
  };
  const visit = (cells: string[], row: number): void => {
    const label = labelOf(table, cells, row);
    const tier = tierOf(label, cells);
    if (tier === undefined || tiers[tier].count++ >= limit) return;
    tiers[tier].rows.push({ row, line: lineOfRow(table, row), label, exact: tier < PART_OF_LABEL });
  };
  withSource(source, (opened) => forEachRow(opened, table, 1, table.rowCount, visit, monitor));
  return {
    matches: tiers.flatMap(({ rows }) => rows).slice(0, limit),
    total: tiers.reduce((sum, { count }) => sum + count, 0),
    tied: tiers.find(({ count }) => count > 0)?.count ?? 0,
  };
}

function withoutAccents(text: string): string {
  return text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
}
