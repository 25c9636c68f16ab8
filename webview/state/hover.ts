import { computed, signal } from '@preact/signals';
import type { Pixel } from '../render/lens';
import { question } from './resource';

/** The point under the pointer. */
export const hovered = signal<{ row: number; pixel: Pixel } | undefined>(undefined);

const row = computed(() => hovered.value?.row);

export const hoveredLabel = question('rowLabel', () =>
  row.value ? { row: row.value } : undefined,
);
