import type { Dataset, TableFile } from '../analysis/dataset';
import { type CsvDialect, dialectOf } from '../analysis/export/csv';
import { type Export, writeLines } from '../analysis/export/lines';
import { renderRows } from '../analysis/export/rendered-rows';
import { parseConditions, testOf } from '../analysis/filter/conditions';
import { conclude } from '../analysis/whole-table/findings';
import {
  blankMeasures,
  measurePart,
  type Measures,
  type Part,
} from '../analysis/whole-table/measures';
import { alignChoices, inheritChoices, type Pair } from '../analysis/whole-table/pairing';
import type { Question } from '../core/questions';
import type { Monitor } from '../core/monitor';
import type { Choices } from '../table/types';

export interface Asked {
  pair: Pair;
  question: Question;
}

export const wholeTableTasks = {
  checkConditions: ({ dataset: { table }, where }: { dataset: Dataset; where: string }) =>
    void testOf(table, parseConditions([where], table.names)),

  inheritChoices: (input: { subject: TableFile; searched: TableFile }) =>
    inheritChoices(input.subject, input.searched),

  alignChoices: (input: { file: TableFile; searched: Dataset; searchedChoices: Choices }) =>
    alignChoices(input.file, input.searched, input.searchedChoices),

  blankMeasures: (input: Asked & { width: number }) =>
    blankMeasures(input.pair, input.question, input.width),

  measurePart: (input: Asked & { measures: Measures; part: Part }, monitor: Monitor) =>
    measurePart(input.pair, input.question, input.measures, input.part, monitor),

  conclude: (input: { question: Question; measures: Measures }) =>
    conclude(input.question, input.measures),

  csvDialect: (input: { dataset: Dataset; guardFormulas: boolean }) =>
    dialectOf(input.dataset.table, input.guardFormulas),

  renderRows: (input: { dataset: Dataset; dialect: CsvDialect; part: Part }, monitor: Monitor) =>
    renderRows(input.dataset, input.part, input.dialect, monitor),

  writeLines: ({ part, ...job }: Export & { part: Part }, monitor: Monitor) =>
    writeLines(job, part, monitor),
};
