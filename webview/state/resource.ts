import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { Cancelled, messageOf } from '../../src/core/errors';
import type { Progress } from '../../src/protocol/file-state';
import type { Input, Replies, Reply } from '../../src/protocol/panel';
import { version } from './file';
import { request, type RequestOptions } from './host';

/** Work that is under way, as the status line shows it. */
export interface Job extends Progress {
  cancel: () => void;
}

export const jobs = signal<Resource<unknown, unknown>[]>([]);

/** Asks for a value. It may `publish` parts of it on the way. */
type Load<I, O> = (input: I, options: RequestOptions, publish: (part: O) => void) => Promise<O>;

/**
 * Something that the host works out from the file. It is asked for again whenever its input or
 * the file changes, and not at all while its input is undefined.
 */
export class Resource<I, O> {
  /** The last reply, with what it replied to. It stays in view while the next is on its way. */
  readonly last = signal<{ input: I; output: O; version: number } | undefined>(undefined);
  readonly problem = signal<string | undefined>(undefined);
  readonly job = signal<Job | undefined>(undefined);
  readonly busy = signal(false);
  private readonly attempt = signal(0);
  private readonly input;

  /** The last reply, if it is about the file as it is now. */
  readonly ofThisVersion = computed(() => {
    const last = this.last.value;
    return last && last.version === version.value && this.input.value ? last.output : undefined;
  });

  /** The reply to the present input. */
  readonly current = computed(() =>
    this.last.value?.input === this.input.value ? this.ofThisVersion.value : undefined,
  );

  constructor(
    input: () => I | undefined,
    private readonly load: Load<I, O>,
  ) {
    this.input = computed(input);
    jobs.value = [...jobs.peek(), this as Resource<unknown, unknown>];
    effect(() => {
      const [wanted, seen] = [this.input.value, version.value, this.attempt.value];
      const controller = new AbortController();
      untracked(() => {
        this.problem.value = this.job.value = undefined;
        this.busy.value = wanted !== undefined && seen !== undefined;
        if (wanted !== undefined && seen !== undefined) void this.ask(wanted, seen, controller);
      });
      return () => controller.abort();
    });
  }

  retry(): void {
    this.attempt.value++;
  }

  private async ask(input: I, version: number, controller: AbortController): Promise<void> {
    const { signal } = controller;
    const settle = (change: () => void): void => {
      if (signal.aborted) return;
      batch(() => {
        change();
        this.busy.value = false;
        this.job.value = undefined;
      });
    };
    const cancel = (): void => {
      settle(() => (this.problem.value = 'Cancelled.'));
      controller.abort();
    };
    const onProgress = ({ phase, fraction }: Progress): void => {
      this.job.value = { phase, fraction, cancel };
    };
    const publish = (output: O): void => {
      if (!signal.aborted) this.last.value = { input, output, version };
    };
    try {
      const output = await this.load(input, { version, signal, onProgress }, publish);
      settle(() => publish(output));
    } catch (error) {
      settle(
        () => (this.problem.value = error instanceof Cancelled ? undefined : messageOf(error)),
      );
    }
  }
}

/** A resource that is one question to the host. */
export function question<Name extends keyof Replies>(
  name: Name,
  input: () => Input<Name> | undefined,
): Resource<Input<Name>, Reply<Name>> {
  return new Resource(input, (asked, options) => request(name, asked, options));
}
