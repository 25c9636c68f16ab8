import type { Dataset, TableFile } from '../analysis/dataset';
import type { Pair } from '../analysis/whole-table/pairing';
import type { Watch } from '../core/monitor';
import { load } from './load';
import type { Runner } from './parts';

/** A file, with its index if it has one already. */
export type PairedFile = TableFile & { indexed?: Dataset };

export interface PairSpec {
  subject: PairedFile;
  /** Left out where the subject searches itself. */
  searched?: PairedFile;
  /** Conditions on the searched rows. */
  where?: string[];
}

/** Reads what a question about every row needs. */
export async function openPair(runner: Runner, spec: PairSpec, watch: Watch = {}): Promise<Pair> {
  const { subject: file, searched: other, where = [] } = spec;
  const options = { ...watch, long: true };
  const index = async ({ indexed, ...unread }: PairedFile): Promise<Dataset> =>
    indexed ?? (await load(runner, unread, {}, options)).dataset;
  const narrow = async (dataset: Dataset): Promise<Dataset> =>
    (dataset.matching?.where ?? '') === where.join(' and ')
      ? dataset
      : (await runner.run('narrow', { dataset, where }, options)).dataset;

  if (!other) {
    const subject = await index(file);
    return { subject, searched: await narrow(subject), self: true };
  }
  const choices = await runner.run('inheritChoices', { subject: file, searched: other }, options);
  const whole = await index(choices ? { source: other.source, choices } : other);
  const aligning = { file, searched: whole, searchedChoices: choices ?? other.choices };
  const aligned = await runner.run('alignChoices', aligning, options);
  const [subject, searched] = await Promise.all([
    index({ source: file.source, choices: aligned, space: whole.index.space }),
    narrow(whole),
  ]);
  return { subject, searched, self: false };
}
