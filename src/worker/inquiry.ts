import type { Dataset } from '../analysis/dataset';
import type { CsvDialect } from '../analysis/export/csv';
import type { RenderedRows } from '../analysis/export/rendered-rows';
import type { Findings } from '../core/findings';
import type { Measures } from '../analysis/whole-table/measures';
import type { Pair } from '../analysis/whole-table/pairing';
import type { Watch } from '../core/monitor';
import { checkQuestion, type Question } from '../core/questions';
import { partsOf, runAll, runInOrder, type Runner } from './parts';

const PAIRS_IN_PART = 2 ** 19;
const BYTES_IN_PART = 2 ** 22;
/** Reading one row by itself costs about as much as this many read in a stream. */
const COST_OF_LONE_ROW = 30;
const MOST_RENDERED_BYTES = 2 ** 31;

export interface Answers {
  measures: Measures;
  findings: Findings;
}

/** One question put to every row, answered on all threads. Every interface goes through this. */
export class Inquiry {
  /** Set once it is answered or exported. An exported join keeps only each row's nearest match. */
  answers: Answers | undefined;

  constructor(
    private readonly runner: Runner,
    readonly pair: Pair,
    readonly question: Question,
  ) {
    checkQuestion(question);
  }

  async answer(watch: Watch = {}): Promise<Answers> {
    if (this.answers) return this.answers;
    const { runner, pair, question } = this;
    const k = 'k' in question ? Math.min(question.k, pair.searched.table.rowCount) : 0;
    const measures = await this.blankMeasures(question.kind === 'join' ? k : Math.min(k, 1), watch);
    // Wide rows are slow to search, and a long last part would leave one thread working alone.
    const most = PAIRS_IN_PART / Math.max(k, 1) / Math.ceil(pair.subject.table.dimension / 3);
    const parts = partsOf(pair.subject.index.tree.ids.length, most, runner);
    await runAll(
      runner,
      'measurePart',
      parts.map((part) => ({ pair, question, measures, part })),
      'Searching',
      watch,
    );
    return this.conclude(measures, watch);
  }

  /** The answers as CSV in UTF-8, a block at a time. */
  async *csv({
    guardFormulas = true,
    ...watch
  }: Watch & { guardFormulas?: boolean } = {}): AsyncGenerator<Uint8Array> {
    const { runner, pair, question } = this;
    const { subject, searched } = pair;
    const dialect = await runner.run('csvDialect', { dataset: subject, guardFormulas }, watch);
    const k = question.kind === 'join' ? Math.min(question.k, searched.table.rowCount) : 0;
    const rendered = k > 0 ? await this.renderSearched(k, dialect, watch) : undefined;
    const searches = k > (this.answers?.measures.width ?? 0);
    const { measures, findings }: Partial<Answers> & Pick<Answers, 'measures'> = searches
      ? { measures: await this.blankMeasures(1, watch) }
      : await this.answer(watch);

    const bytesEach = Math.max(1, k) * (rowBytes(subject) + (k > 0 ? rowBytes(searched) : 0) + 30);
    const parts = partsOf(subject.table.rowCount, BYTES_IN_PART / bytesEach, runner);
    const inputs = parts.map((part) => ({
      pair,
      question,
      measures,
      findings,
      dialect,
      rendered,
      part,
    }));
    yield* runInOrder(runner, 'writeLines', inputs, searches ? 'Joining' : 'Writing', watch);
    if (!this.answers) await this.conclude(measures, watch);
  }

  private blankMeasures(width: number, { signal }: Watch): Promise<Measures> {
    const { pair, question } = this;
    return this.runner.run('blankMeasures', { pair, question, width }, { long: true, signal });
  }

  private async conclude(measures: Measures, { signal }: Watch): Promise<Answers> {
    const { question } = this;
    const findings = await this.runner.run(
      'conclude',
      { question, measures },
      { long: true, signal },
    );
    return (this.answers = { measures: { ...measures, links: undefined }, findings });
  }

  private async renderSearched(
    k: number,
    dialect: CsvDialect,
    watch: Watch,
  ): Promise<RenderedRows[] | undefined> {
    const { subject, searched: dataset } = this.pair;
    const { rowCount } = dataset.table;
    const fewMatches = subject.table.rowCount * k * COST_OF_LONE_ROW < rowCount;
    if (fewMatches || rowCount * rowBytes(dataset) > MOST_RENDERED_BYTES) return undefined;
    const parts = partsOf(rowCount, (8 * BYTES_IN_PART) / rowBytes(dataset), this.runner);
    return runAll(
      this.runner,
      'renderRows',
      parts.map((part) => ({ dataset, dialect, part })),
      'Reading',
      watch,
    );
  }
}

function rowBytes({ table: { offsets, rowCount } }: Dataset): number {
  return Math.max(1, (offsets[rowCount - 1] - offsets[0]) / Math.max(1, rowCount - 1));
}
