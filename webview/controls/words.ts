import { format } from 'd3-format';

export { countOf } from '../../src/core/count-of';

export const count = format(',');
export const brief = format(',.6~g');
export const percent = format('.0%');

export function bytesText(bytes: number): string {
  return format('.3~s')(bytes).replace(/([kMG]?)$/, ' $1B');
}
