import { computed, signal } from '@preact/signals';
import { rgb } from 'd3-color';
import { interpolateViridis } from 'd3-scale-chromatic';
import type { Paint } from '../render/scatter';
import { readTheme } from '../render/theme';
import { summary, version } from './file';
import { points } from './picture';
import { question } from './resource';
import { saved } from './saved';
import { tableShading } from './table';

/** Okabe and Ito's and Paul Tol's colors, which stay apart under the common color blindnesses. */
const CATEGORY_COLORS = [
  '#0f7fc4',
  '#e69f00',
  '#009e73',
  '#cc79a7',
  '#56b4e9',
  '#d55e00',
  '#b8ad24',
  '#8a5fd0',
  '#882255',
  '#44c0aa',
];
export const OTHER_COLOR = '#8a8a8a';

export const theme = signal(readTheme());
// VS Code sets the theme's colors on the root element, and its kind on the body.
const observer = new MutationObserver(() => (theme.value = readTheme()));
observer.observe(document.documentElement, { attributeFilter: ['style'] });
observer.observe(document.body, { attributeFilter: ['class'] });

/** By name, since an edit may move the column. */
export const colorColumn = saved<string | undefined>('color', undefined);

export const shadings = question('shades', () => {
  const column = summary.value?.names.indexOf(colorColumn.value ?? '') ?? -1;
  return colorColumn.value === undefined || column < 0 ? undefined : { column };
});

/** Shades are listed by row, so they suit only the points of their own version. */
export const shading = computed(() => {
  if (version.value !== points.last.value?.version) return undefined;
  return tableShading.value ?? shadings.current.value;
});

/** Viridis, without the end that would sink into the background. */
export function rampColor(fraction: number): string {
  return interpolateViridis(theme.value.dark ? 0.2 + 0.8 * fraction : 0.9 * fraction);
}

export function categoryColor(rank: number): string {
  return CATEGORY_COLORS[rank] ?? OTHER_COLOR;
}

/** Rows that follow each other, or lie in a regular pattern, get different colors. */
export function scatteredColor(id: number): string {
  return CATEGORY_COLORS[(Math.imul(id + 1, 0x9e3779b1) >>> 16) % CATEGORY_COLORS.length];
}

export const paint = computed((): Paint => {
  if (!shading.value) return { palette: Uint32Array.of(pack(theme.value.point)) };
  const { shades, legend } = shading.value;
  const colorOf = (shade: number): string => {
    if (shade === 0) return OTHER_COLOR;
    return legend.kind === 'range' ? rampColor((shade - 1) / 254) : categoryColor(shade - 1);
  };
  return { shades, palette: Uint32Array.from({ length: 256 }, (_, shade) => pack(colorOf(shade))) };
});

function pack(color: string): number {
  const { r, g, b } = rgb(color);
  return r | (g << 8) | (b << 16);
}
