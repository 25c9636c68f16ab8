import type { Dataset } from '../analysis/dataset';
import type { Pair, TableFile } from '../analysis/whole-table/pairing';
import { load } from './load';
import type { Runner } from './parts';
import type { Watch } from './pool';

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
  const [subject, searched] = await Promise.all([
    runner.run(
      'loadSubject',
      { file, searched: whole, searchedChoices: choices ?? other.choices },
      options,
    ),
    narrow(whole),
  ]);
  return { subject, searched, self: false };
}
