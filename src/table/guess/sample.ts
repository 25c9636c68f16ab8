import { checkLimit } from '../limits';
import { forEachRecord } from '../text/records';
import type { Dialect, Source } from '../types';

export interface SampleRecord {
  cells: string[];
  offset: number;
  line: number;
}

export interface Sample {
  records: SampleRecord[];
  /** Whether it is the whole file. */
  complete: boolean;
}

/** Wide rows get more bytes than asked for, so that there are enough of them to compare. */
const FEWEST_RECORDS = 12;
export const MOST_SAMPLE_BYTES = 2 ** 20;

/** The records that start within about the first `bytes` bytes. */
export function takeSample(source: Source, dialect: Dialect, bytes: number): Sample {
  const sample: Sample = { records: [], complete: true };
  let wanted = FEWEST_RECORDS;
  const range = { start: 0, end: source.size, firstLine: 1 };
  forEachRecord(source, dialect, range, (cells, offset, line) => {
    if (offset > (wanted > 0 ? MOST_SAMPLE_BYTES : bytes)) return (sample.complete = false);
    sample.records.push({ cells, offset, line });
    // A long preamble must not use up the sample.
    if (/^\s*[#%]/.test(cells[0]))
      bytes = Math.min(bytes + cells.join().length + 2, MOST_SAMPLE_BYTES);
    else wanted--;
    return true;
  });
  return sample;
}

export function checkWidth(sample: Sample, source: Source): void {
  for (const { cells, line } of sample.records) {
    checkLimit('columns', cells.length, `Line ${line} of ${source.name}`);
  }
}
