import { format } from 'd3-format';

export const count = format(',');
export const brief = format(',.6~g');
export const percent = format('.0%');

export function countOf(number: number, noun: string, plural = `${noun}s`): string {
  return `${count(number)} ${number === 1 ? noun : plural}`;
}

export function bytesText(bytes: number): string {
  return format('.3~s')(bytes).replace(/([kMG]?)$/, ' $1B');
}
