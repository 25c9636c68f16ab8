const COLORS = [
  'background',
  'foreground',
  'point',
  'query',
  'neighbor',
  'split',
  'shrink',
  'visited',
] as const;

/** The stylesheet's `--plot-…` colors, for drawing on a canvas. */
export type Theme = Record<(typeof COLORS)[number], string> & { font: string; dark: boolean };

export function readTheme(): Theme {
  const style = getComputedStyle(document.body);
  const colors = COLORS.map((name) => [name, style.getPropertyValue(`--plot-${name}`).trim()]);
  return {
    ...Object.fromEntries(colors),
    font: `11px ${style.fontFamily}`,
    dark: !document.body.className.includes('light'),
  };
}
