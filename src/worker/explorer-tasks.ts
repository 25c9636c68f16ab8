import { type Dataset, searchedIndex, skippedRows } from '../analysis/dataset';
import { checkAccuracy } from '../analysis/explore/accuracy';
import { answerAll, shorten, treeQuery } from '../analysis/explore/answers';
import { branchTo } from '../analysis/explore/branch';
import { drawCells } from '../analysis/explore/cell-drawing';
import { leafCharts } from '../analysis/explore/leaf-charts';
import { pointPage } from '../analysis/explore/picture';
import { projectionFor } from '../analysis/explore/projection';
import { resultsCsv } from '../analysis/explore/results-csv';
import { shadeByColumn } from '../analysis/explore/shading';
import { traceSearch } from '../analysis/explore/trace';
import { dialectOf } from '../analysis/export/csv';
import { findRows, showRows } from '../analysis/lookup';
import type { Monitor } from '../core/monitor';
import type { Input, QuestionName, Replies } from '../protocol/panel';
import { withSource } from '../table/sources';

const MOST_MATCHES = 12;

type QuestionTasks = {
  [Name in QuestionName]: (
    input: Input<Name> & { dataset: Dataset },
    monitor: Monitor,
  ) => Replies[Name];
};

/** One task for each question that the panel can ask. */
const questionTasks: QuestionTasks = {
  answers: ({ dataset, targets, search, projection }) =>
    answerAll(dataset, targets, search, projection),

  accuracy({ dataset, target, search, claim, bruteForce }) {
    const { point, options } = treeQuery(dataset, target, search);
    const traversal = bruteForce ? 'scan' : undefined;
    return checkAccuracy(searchedIndex(dataset), point, { ...options, traversal }, claim);
  },

  trace({ dataset, target, search, projection }, monitor) {
    const { point, options } = treeQuery(dataset, target, search);
    return traceSearch(searchedIndex(dataset), point, options, projection, monitor);
  },

  rowLabel: ({ dataset: { source, table }, row }) =>
    shorten(withSource(source, (opened) => showRows(opened, table, [row]))[0].label),

  matches: ({ dataset, text }, monitor) =>
    findRows(dataset, text, MOST_MATCHES, monitor).matches.map((match) => ({
      ...match,
      label: shorten(match.label),
    })),

  skipped: ({ dataset, limit }) => skippedRows(dataset, 0, limit),

  projection: ({ dataset, view }, monitor) => projectionFor(dataset.index, view, monitor),

  points: ({ dataset, projection, from, count }, monitor) =>
    pointPage(dataset.index, projection, from, count, monitor),

  shades: ({ dataset, column }, monitor) => shadeByColumn(dataset, column, monitor),

  cells: ({ dataset, projection, depth, window }) =>
    drawCells(searchedIndex(dataset), projection, depth, window),

  branch: ({ dataset, node, projection }) => branchTo(searchedIndex(dataset), node, projection),

  leafCharts: ({ dataset }, monitor) => leafCharts(searchedIndex(dataset).tree, monitor),
};

export const explorerTasks = {
  ...questionTasks,

  resultsCsv(
    input: Input<'exportResults'> & {
      dataset: Dataset;
      delimiter?: string;
      guardFormulas: boolean;
    },
    monitor: Monitor,
  ): Uint8Array[] {
    const { dataset, targets, search, delimiter } = input;
    const own = dialectOf(dataset.table, input.guardFormulas);
    const dialect = { ...own, delimiter: delimiter ?? own.delimiter };
    const encoder = new TextEncoder();
    return Array.from(resultsCsv(dataset, targets, search, dialect, monitor), (block) =>
      encoder.encode(block),
    );
  },
};
