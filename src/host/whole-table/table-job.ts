import * as vscode from 'vscode';
import { describeFindings } from '../../core/findings';
import type { Watch } from '../../core/monitor';
import type { Question } from '../../core/questions';
import { Inquiry } from '../../worker/inquiry';
import { openPair, type PairedFile } from '../../worker/open-pair';
import { withProgress } from '../feedback';
import type { OpenFile, Snapshot } from '../files/open-file';
import { plain } from '../plain-text';
import { askDestination, saveResult } from '../save-result';
import { readSettings } from '../settings';

const SUFFIXES = {
  join: 'joined',
  count: 'counts',
  duplicates: 'duplicates',
  outliers: 'outliers',
};

export interface TableRequest {
  file: OpenFile;
  /** The file itself, unless another is searched. */
  searched: OpenFile;
  where: string;
  question: Question;
}

/** A question about every row, tied to the versions of the files that it was asked of. */
export class TableJob {
  private constructor(
    private readonly request: TableRequest,
    private readonly snapshots: Snapshot[],
    readonly inquiry: Inquiry,
  ) {}

  static async open(request: TableRequest, watch: Watch): Promise<TableJob> {
    const { file, searched, where, question } = request;
    const snapshots = await Promise.all([file.snapshot(), searched.snapshot()]);
    const spec = {
      subject: paired(file, snapshots[0]),
      searched: searched === file ? undefined : paired(searched, snapshots[1]),
      where: where.trim() === '' ? [] : [where],
    };
    const pair = await guard(request, snapshots, watch, (guarded) =>
      openPair(file.pool, spec, guarded),
    );
    return new TableJob(request, snapshots, new Inquiry(file.pool, pair, question));
  }

  /** Runs work that stops, and throws `Outdated`, if either file changes. */
  use<T>(watch: Watch, work: (watch: Watch) => Promise<T>): Promise<T> {
    return guard(this.request, this.snapshots, watch, work);
  }

  /** Asks where, writes the CSV, opens it and sums it up. */
  static async export(request: TableRequest, opened?: TableJob): Promise<void> {
    const inputs = [request.file, request.searched];
    const destination = await askDestination(inputs, SUFFIXES[request.question.kind]);
    const { guardFormulas, distanceUnit } = readSettings();
    const summary = await withProgress(`Exporting from ${request.file.name}`, async (watch) => {
      const job = opened ?? (await TableJob.open(request, watch));
      const { inquiry } = job;
      await job.use(watch, (guarded) =>
        saveResult(destination, inquiry.csv({ ...guarded, guardFormulas }), inputs),
      );
      const { findings } = await inquiry.answer(watch);
      return describeFindings(findings, inquiry.pair.searched.index.space.metric, distanceUnit);
    });
    void vscode.window.showInformationMessage(plain(summary));
  }
}

function paired({ choices }: OpenFile, { dataset }: Snapshot): PairedFile {
  const { encoding } = dataset.table.dialect;
  return { source: dataset.source, choices: { ...choices, encoding }, indexed: dataset };
}

function guard<T>(
  { file, searched }: TableRequest,
  [own, other]: Snapshot[],
  watch: Watch,
  work: (watch: Watch) => Promise<T>,
): Promise<T> {
  return file.use(own, watch.signal, (ownSignal) =>
    searched.use(other, ownSignal, (signal) => work({ ...watch, signal })),
  );
}
