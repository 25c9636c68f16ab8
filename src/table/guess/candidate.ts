import type { Metric } from '../../core/metric';
import type { Reading } from '../types';
import type { Profile } from './profile';

export type Evidence = 'coordinates' | 'vectors' | 'measurements' | 'none';

/** A reading that the sample supports. */
export interface Candidate extends Reading {
  evidence: Evidence;
}

export function candidate(profiles: Profile[], metric: Metric, evidence: Evidence): Candidate {
  return { columns: profiles.map(({ index }) => index), metric, evidence };
}

export function isNumeric({ column }: Profile): boolean {
  return column.kind === 'number';
}

export function isWhole({ values }: Profile): boolean {
  return values.every(Number.isInteger);
}

export function share<T>(items: T[], test: (item: T) => boolean): number {
  return items.filter(test).length / items.length || 0;
}

export function distinctShare({ cells }: Profile): number {
  return new Set(cells).size / cells.length || 0;
}

export function staysWithin({ column }: Profile, bound: number): boolean {
  return column.min >= -bound && column.max <= bound;
}
