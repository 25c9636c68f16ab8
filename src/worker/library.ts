import type { Findings } from '../core/findings';
import { isOutlier } from '../analysis/whole-table/findings';
import type { Watch } from '../core/monitor';
import { DEFAULTS, type Question } from '../core/questions';
import type { Choices } from '../table/types';
import { inputsOf, inquireOfFiles } from './file-inquiry';
import type { Answers } from './inquiry';
import { Pool } from './pool';
import { writeWhole } from './write-whole';

export interface TableOptions extends Choices, Watch {
  /** A file to write the CSV to. */
  output?: string;
  /** False leaves text that looks like a formula as it is. */
  guardFormulas?: boolean;
}

export interface TwoTableOptions extends TableOptions {
  /** The file to search. Without it the first file searches itself, and no row finds itself. */
  other?: string;
  otherChoices?: Choices;
  /** Conditions on the searched rows, such as `beds>100`. */
  where?: string[];
}

type FindingsOf<Kind> = Findings & { kind: Kind };

/**
 * The k nearest rows for each row: `width` places each, by row − 1, with 0 and NaN where there is
 * no match. With `output`, the pairs stream to the file and only the nearest are returned.
 */
export async function nearestJoin(
  path: string,
  {
    k = DEFAULTS.joinK,
    maxDistance,
    ...options
  }: TwoTableOptions & { k?: number; maxDistance?: number } = {},
): Promise<{
  rows: Int32Array;
  distances: Float64Array;
  width: number;
  findings: FindingsOf<'join'>;
}> {
  const { measures, findings } = await ask(path, { kind: 'join', k, maxDistance }, options);
  return {
    rows: measures.nearestRows,
    distances: measures.nearestDistances,
    width: measures.width,
    findings,
  };
}

/** By row − 1, how many rows are within the radius. NaN for a skipped row. */
export async function countWithin(
  path: string,
  { radius, ...options }: TwoTableOptions & { radius: number },
): Promise<{ counts: Float64Array; findings: FindingsOf<'count'> }> {
  const { measures, findings } = await ask(path, { kind: 'count', radius }, options);
  return { counts: measures.values, findings };
}

/** By row − 1, a group number from 1. NaN for a row without duplicates. */
export async function findDuplicates(
  path: string,
  { tolerance = DEFAULTS.tolerance, ...options }: TableOptions & { tolerance?: number } = {},
): Promise<{ groups: Float64Array; findings: FindingsOf<'duplicates'> }> {
  const { measures, findings } = await ask(path, { kind: 'duplicates', tolerance }, options);
  return { groups: measures.values, findings };
}

/** By row − 1, the mean distance to the k nearest rows, and 1 where that makes it an outlier. */
export async function findOutliers(
  path: string,
  {
    k = DEFAULTS.outlierK,
    sigma = DEFAULTS.sigma,
    ...options
  }: TableOptions & { k?: number; sigma?: number } = {},
): Promise<{ scores: Float64Array; flags: Uint8Array; findings: FindingsOf<'outliers'> }> {
  const { measures, findings } = await ask(path, { kind: 'outliers', k, sigma }, options);
  const scores = measures.values;
  return {
    scores,
    flags: Uint8Array.from(scores, (score) => +isOutlier(score, findings.threshold)),
    findings,
  };
}

async function ask<Kind extends Question['kind']>(
  path: string,
  question: Question & { kind: Kind },
  {
    other,
    otherChoices,
    where,
    output,
    guardFormulas,
    signal,
    onProgress,
    ...choices
  }: TwoTableOptions,
): Promise<Answers & { findings: FindingsOf<Kind> }> {
  const pool = new Pool();
  const watch = { signal, onProgress };
  const files = { path, choices, other, otherChoices, where, output };
  try {
    const inquiry = await inquireOfFiles(pool, files, question, watch);
    if (output !== undefined)
      await writeWhole(output, inquiry.csv({ ...watch, guardFormulas }), inputsOf(files));
    return (await inquiry.answer(watch)) as Answers & { findings: FindingsOf<Kind> };
  } finally {
    pool.dispose();
  }
}
