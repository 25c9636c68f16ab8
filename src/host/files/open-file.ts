import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { Cancelled, InputError, messageOf } from '../../core/errors';
import type { Watch } from '../../core/monitor';
import type { TreeOptions } from '../../core/tree-options';
import type { FileState, Progress } from '../../protocol/file-state';
import type { Choices } from '../../table/types';
import { load } from '../../worker/load';
import type { Pool, RunOptions } from '../../worker/pool';
import type { Described, TaskInput, TaskName, TaskOutput } from '../../worker/tasks';
import { logFailure } from '../feedback';
import { log } from '../log';
import { contentOf } from './content';
import { documentOf, isInFront, nameOf } from './editors';
import type { RememberedChoices } from './remembered-choices';
import { RowCursor } from './row-cursor';

/** Reading waits for this long a pause in the changes. */
const SETTLE_MILLISECONDS = 250;
/** A file that changes under this many reads in a row is still being written. */
const MOST_ATTEMPTS = 4;

/** One index of one text. */
export interface Snapshot extends Described {
  version: number;
}

export class Outdated extends InputError {
  override name = 'Outdated';

  constructor(fileName: string) {
    super(`${fileName} has changed since that answer was found. Look it up again.`);
  }
}

/** Versions are never reused, so a link cannot outlive its text by closing and reopening a file. */
let lastVersion = 0;

/** A file that Nearby knows, and the index that follows its text. */
export class OpenFile implements vscode.Disposable {
  state: FileState = { status: 'idle' };
  choices: Choices;
  current: Snapshot | undefined;
  /** Settles once it is known whether opening the file indexes it. */
  sampling: Promise<void> | undefined;
  usedAt = 0;
  hasHiddenEdits = false;
  private holds = 0;
  private treeOptions: TreeOptions = {};
  private where = '';
  private loading: Promise<Snapshot> | undefined;
  /** Aborts everything that belongs to the present version. */
  private lifetime = new AbortController();
  private changedAt = -Infinity;
  private disposed = false;
  private readonly changes = new vscode.EventEmitter<FileState>();
  private readonly disposal = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changes.event;
  readonly cursor: RowCursor = new RowCursor(this);
  readonly onDidDispose = this.disposal.event;

  constructor(
    public uri: vscode.Uri,
    readonly pool: Pool,
    private readonly remembered: RememberedChoices,
    private readonly onRelease: () => void,
  ) {
    this.choices = remembered.get(uri);
  }

  get name(): string {
    return nameOf(this.uri);
  }

  /** VS Code shows extensions neither the text nor the cursor of a file over 50 MB. */
  get hiddenFromEditor(): boolean {
    return isInFront(this.uri) && !documentOf(this.uri);
  }

  /** Whether it has an index, or one is on its way without anyone having to ask. */
  get indexed(): boolean {
    return this.loading !== undefined || ['ready', 'outdated'].includes(this.state.status);
  }

  get held(): boolean {
    return this.holds > 0;
  }

  get shown(): boolean {
    return this.held || isInFront(this.uri);
  }

  /** Keeps the file open, and its index fresh, even without an editor. */
  hold(): vscode.Disposable {
    this.holds++;
    return new vscode.Disposable(() => {
      this.holds--;
      this.onRelease();
    });
  }

  /** The index of the text as it is now. Changes meanwhile make it wait, not fail. */
  async snapshot(): Promise<Snapshot> {
    this.usedAt = performance.now();
    for (let attempts = 1; !this.disposed;) {
      if (this.current) return this.current;
      try {
        await (this.loading ??= this.index());
      } catch (error) {
        const interrupted = error instanceof Cancelled && this.state.status !== 'cancelled';
        if (!interrupted && !(isSourceChanged(error) && attempts++ < MOST_ATTEMPTS)) throw error;
      }
    }
    throw new Cancelled();
  }

  /** What a sample of the file shows, without indexing it. */
  async plan(choices = this.choices): Promise<TaskOutput<'plan'>> {
    const { source, encoding } = await contentOf(this.uri);
    return this.pool.run('plan', { source, choices: { encoding, ...choices } });
  }

  /** Runs a task on the current index. With a `version`, it insists on that one. */
  async run<Name extends TaskName>(
    task: Name,
    input: Omit<TaskInput<Name>, 'dataset'>,
    { version, ...options }: RunOptions & { version?: number } = {},
  ): Promise<TaskOutput<Name>> {
    const snapshot = version === undefined ? await this.snapshot() : this.insistOn(version);
    return this.use(snapshot, options.signal, (signal) => {
      const whole = { ...input, dataset: snapshot.dataset } as TaskInput<Name>;
      return this.pool.run(task, whole, { ...options, signal });
    });
  }

  /** Runs work on a snapshot. It is stopped, and throws `Outdated`, if the text changes. */
  async use<T>(
    { version }: Snapshot,
    signal: AbortSignal | undefined,
    work: (signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    this.insistOn(version);
    try {
      return await work(AbortSignal.any([this.lifetime.signal, ...(signal ? [signal] : [])]));
    } catch (error) {
      // A change on disk can be found by a read before the editor reports it.
      if (isSourceChanged(error) && this.current?.version === version) this.textChanged();
      if (!signal?.aborted) this.insistOn(version);
      throw error;
    }
  }

  /** Replaces the earlier choices. */
  async choose(choices: Choices): Promise<void> {
    this.choices = choices;
    this.retire({ status: 'outdated' });
    this.refresh();
    await this.remembered.set(this.uri, choices);
  }

  async rebuild(tree: TreeOptions, watch: Watch = {}): Promise<void> {
    const rebuilt = await this.run('rebuild', { tree }, { ...watch, long: true });
    this.treeOptions = tree;
    this.publish(rebuilt);
  }

  /** From now on, lookups find only the rows that meet the conditions. No text clears them. */
  async filter(where: string, watch: Watch = {}): Promise<void> {
    // The old conditions may be why there is no index.
    if (!this.current) this.where = '';
    const narrowed = await this.run('narrow', { where: [where] }, { ...watch, long: true });
    this.where = where;
    this.publish(narrowed);
  }

  cancelLoad(): void {
    if (this.loading) this.retire({ status: 'cancelled' });
  }

  /** Gives up the index until it is next asked for. */
  forgetIndex(): void {
    this.retire({ status: 'outdated' });
  }

  /** Indexes in the background. A failure shows in `state`. */
  refresh(): void {
    this.snapshot().catch(() => undefined);
  }

  textChanged(): void {
    this.changedAt = performance.now();
    if (!this.loading && ['idle', 'cancelled'].includes(this.state.status)) return;
    this.forgetIndex();
    if (this.shown) this.refresh();
  }

  dispose(): void {
    this.disposed = true;
    this.retire({ status: 'idle' });
    this.disposal.fire();
    for (const part of [this.changes, this.cursor, this.disposal]) part.dispose();
  }

  /** Throws `Outdated` unless that version is the current one. */
  insistOn(version: number): Snapshot {
    if (this.current?.version !== version) throw new Outdated(this.name);
    this.usedAt = performance.now();
    return this.current;
  }

  private retire(state: FileState, successor?: Snapshot): void {
    this.lifetime.abort();
    this.lifetime = new AbortController();
    this.current = successor;
    this.loading = undefined;
    this.setState(state);
  }

  private publish(indexed: Described): Snapshot {
    const snapshot = { ...indexed, version: ++lastVersion };
    this.retire(
      { status: 'ready', version: snapshot.version, summary: snapshot.summary },
      snapshot,
    );
    return snapshot;
  }

  private async read(options: RunOptions): Promise<Described> {
    const unsettled = this.changedAt + SETTLE_MILLISECONDS - performance.now();
    if (unsettled > 0) await sleep(unsettled, undefined, { signal: options.signal });
    options.onProgress?.({ phase: 'Reading', fraction: 0 });
    const { source, encoding } = await contentOf(this.uri, options.signal);
    const choices = { ...this.choices, encoding };
    const loaded = await load(this.pool, { source, choices }, this.treeOptions, options);
    if (!this.where) return loaded;
    return this.pool.run('narrow', { dataset: loaded.dataset, where: [this.where] }, options);
  }

  private async index(): Promise<Snapshot> {
    const { signal } = this.lifetime;
    const onProgress = ({ phase, fraction }: Progress): void => {
      if (!signal.aborted) this.setState({ status: 'loading', phase, fraction });
    };
    try {
      // Listeners that ask for a snapshot must find `loading` set.
      await Promise.resolve();
      const indexed = await this.read({ long: true, signal, onProgress });
      signal.throwIfAborted();
      log.info(`Indexed ${indexed.summary.indexed} rows of ${this.name}.`);
      return this.publish(indexed);
    } catch (error) {
      if (signal.aborted) throw new Cancelled();
      logFailure(error);
      if (isSourceChanged(error)) this.changedAt = performance.now();
      const cause = (error as Error).name;
      const status = cause === 'NoReading' ? 'needs-columns' : 'failed';
      this.retire(
        error instanceof Cancelled
          ? { status: 'cancelled' }
          : { status, message: messageOf(error), cause },
      );
      throw error;
    }
  }

  private setState(state: FileState): void {
    this.state = state;
    this.changes.fire(state);
  }
}

function isSourceChanged(error: unknown): boolean {
  return error instanceof Error && error.name === 'SourceChanged';
}
