import type { Dataset } from '../analysis/dataset';
import type { Pair, TableFile } from '../analysis/whole-table/pairing';
import type { Runner } from './parts';
import type { Watch } from './pool';

export interface PairSpec {
  subject: TableFile;
  /** Left out where the subject searches itself. */
  searched?: TableFile;
  /** Conditions on the searched rows. */
  where?: string[];
  /** The subject, if it has been indexed already. */
  indexed?: Dataset;
}

/** Reads what a question about every row needs. */
export async function openPair(runner: Runner, spec: PairSpec, watch: Watch = {}): Promise<Pair> {
  const { subject: file, searched: other, where = [] } = spec;
  const options = { ...watch, long: true };
  const load = async (loaded: TableFile): Promise<Dataset> =>
    (await runner.run('load', { ...loaded, tree: {} }, options)).dataset;
  const narrow = (dataset: Dataset): Promise<Dataset> =>
    runner.run('narrow', { dataset, where }, options);

  if (!other) {
    const subject = spec.indexed ?? (await load(file));
    return { subject, searched: await narrow(subject), self: true };
  }
  const choices = await runner.run('inheritChoices', { subject: file, searched: other }, options);
  const whole = await load({ ...other, choices });
  const [subject, searched] = await Promise.all([
    runner.run('loadSubject', { file, searched: whole, searchedChoices: choices }, options),
    narrow(whole),
  ]);
  return { subject, searched, self: false };
}
