import * as vscode from 'vscode';
import type { Study } from '../../analysis/study/types';
import type { AvdData } from '../../core/avd/avd-data';
import { InputError } from '../../core/errors';
import type { Watch } from '../../core/monitor';
import type { AnalysisName, Input, OtherFile, Reply } from '../../protocol/panel';
import type { Answers } from '../../worker/inquiry';
import { ready } from '../commands/ready';
import type { OpenFile } from '../files/open-file';
import type { OpenFiles } from '../files/open-files';
import { askDestination, saveResult } from '../save-result';
import { pickOther } from '../whole-table/pick-other';
import { TableJob, type TableRequest } from '../whole-table/table-job';
import { Latest } from './latest';

export type Call = Watch & { version: number };

type Asked = Input<'report'>;
type Handlers = {
  [Name in AnalysisName]: (input: Input<Name>, call: Call) => Promise<Reply<Name>>;
};

/** One panel's requests whose results are too large or too slow to work out again for each. */
export class Analyses implements Handlers, vscode.Disposable {
  private other: { file: OpenFile; subscriptions: vscode.Disposable } | undefined;
  private readonly job = new Latest<Answers & { job: TableJob }>();
  private readonly studied = new Latest<Study>();
  private readonly avd = new Latest<AvdData>();
  private readonly subscription: vscode.Disposable;

  constructor(
    private readonly file: OpenFile,
    private readonly files: OpenFiles,
    private readonly announce: (other: OtherFile | undefined) => void,
  ) {
    this.subscription = file.onDidChange(() =>
      [this.job, this.studied, this.avd].forEach((kept) => kept.forget()),
    );
  }

  async pickOther(): Promise<void> {
    const file = this.files.get(await pickOther(this.file, 'Search another file'));
    this.dropOther();
    if (file === this.file) return;
    const announce = (): void => {
      this.job.forget();
      this.announce({
        name: file.name,
        version: file.current?.version,
        problem: 'message' in file.state ? file.state.message : undefined,
      });
    };
    const subscriptions = vscode.Disposable.from(
      file.hold(),
      file.onDidChange(announce),
      file.onDidDispose(() => this.dropOther()),
    );
    this.other = { file, subscriptions };
    announce();
    await ready(file);
  }

  async report(asked: Asked, call: Call): Promise<Reply<'report'>> {
    const { measures, findings, job } = await this.answered(asked, call);
    const report = await this.file.run('reportOn', { measures, findings }, { ...call, long: true });
    return { ...report, metric: job.inquiry.pair.searched.index.space.metric };
  }

  async selection({ asked, range }: Input<'selection'>, call: Call): Promise<Reply<'selection'>> {
    const { measures, findings } = await this.answered(asked, call);
    const selection = await this.file.run(
      'selectRows',
      { measures, findings, range },
      { ...call, long: true },
    );
    this.file.cursor.select(selection.rows, call.version);
    return selection;
  }

  async links({ asked, projection }: Input<'links'>, call: Call): Promise<Reply<'links'>> {
    const { measures, job } = await this.answered(asked, call);
    const input = { pair: job.inquiry.pair, measures, projection };
    return (await this.file.run('joinLinks', input, { ...call, long: true })) ?? null;
  }

  async exportTable(asked: Asked, call: Call): Promise<void> {
    await TableJob.export(this.requestOf(asked), (await this.answered(asked, call)).job);
  }

  study({ k, run }: Input<'study'>, call: Call): Promise<Study> {
    return this.studied.get([call.version, k, run], () =>
      this.file.run('study', { k }, { ...call, long: true }),
    );
  }

  async exportStudy(input: Input<'study'>, call: Call): Promise<void> {
    const csv = await this.file.run('studyCsv', { study: await this.study(input, call) }, call);
    await saveResult(await askDestination([this.file], 'study'), [csv], [this.file]);
  }

  async voronoi(
    { options, projection, window }: Input<'voronoi'>,
    call: Call,
  ): Promise<Reply<'voronoi'>> {
    const avd = await this.avd.get([call.version, options], () =>
      this.file.run('buildAvd', { options }, { ...call, long: true }),
    );
    return this.file.run('drawVoronoi', { avd, projection, window }, call);
  }

  /** Also for a page that has loaded afresh, and so knows of no other file. */
  dropOther(): void {
    this.other?.subscriptions.dispose();
    this.other = undefined;
    this.job.forget();
    this.announce(undefined);
  }

  dispose(): void {
    this.dropOther();
    this.subscription.dispose();
  }

  private answered(asked: Asked, call: Call): Promise<Answers & { job: TableJob }> {
    return this.job.get([call.version, asked], async () => {
      const job = await TableJob.open(this.requestOf(asked), call);
      return { ...(await job.use(call, (watch) => job.inquiry.answer(watch))), job };
    });
  }

  private requestOf({ question, other }: Asked): TableRequest {
    const { file } = this;
    if (!other) {
      const filters = question.kind === 'join' || question.kind === 'count';
      return {
        file,
        searched: file,
        question,
        where: (filters && file.current?.summary.filter?.where) || '',
      };
    }
    if (!this.other) throw new InputError('Choose the file to search.');
    return { file, searched: this.other.file, question, where: other.where };
  }
}
