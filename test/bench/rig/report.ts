import { table } from '../claims/page';

export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** A ratio, in bold where it falls short. */
export function times(ratio: number, target = 0): string {
  return ratio >= target ? `${ratio.toFixed(2)}×` : `**${ratio.toFixed(2)}×**`;
}

/** A figure that should stay below a limit, in bold where it does not. */
export function below(value: number, limit: number, digits = 0): string {
  return value < limit ? value.toFixed(digits) : `**${value.toFixed(digits)}**`;
}

export function section(
  title: string,
  note: string,
  header: string[],
  rows: (string | number)[][],
): string {
  return `### ${title}\n\n${note}\n\n${table(header, rows)}\n`;
}
