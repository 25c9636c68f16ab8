import type { Summary } from '../protocol/file-state';

export function listColumns(names: string[]): string {
  return names.length <= 4 ? names.join(', ') : `${names[0]} … ${names.at(-1)} (${names.length})`;
}

export function describeReading({ columns, metric }: Summary): string {
  return `${listColumns(columns)} · ${metric}`;
}

export function describeFilter({ filter }: Summary): string {
  return filter ? ` · where ${filter.where}` : '';
}
