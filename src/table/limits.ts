import { InputError } from '../core/errors';

export const LIMITS = {
  fileBytes: 16 * 2 ** 30,
  /** One row with its quoted line breaks, and so also one cell. */
  rowBytes: 4 * 2 ** 20,
  columns: 20_000,
  rows: 50_000_000,
  /** Rows × dimensions. */
  values: 500_000_000,
  /** Neighbors listed with their text in one answer. */
  neighbors: 1_000_000,
} as const;

const NOUNS: Record<keyof typeof LIMITS, string> = {
  fileBytes: 'bytes in a file',
  rowBytes: 'bytes in a row',
  columns: 'columns or dimensions',
  rows: 'rows',
  values: 'coordinates (rows × dimensions)',
  neighbors: 'neighbors in one answer',
};

export function checkLimit(limit: keyof typeof LIMITS, amount: number, subject: string): void {
  if (amount <= LIMITS[limit]) return;
  const most = LIMITS[limit].toLocaleString('en-US');
  throw new InputError(`${subject} is past the limit of ${most} ${NOUNS[limit]}.`);
}
