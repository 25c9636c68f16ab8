import type { Monitor } from '../core/monitor';

/** Control characters, and the marks that reorder or break the text around them. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const CLEAR_LINE = '\r\x1b[K';
const PROGRESS_DELAY_MS = 500;
const PROGRESS_INTERVAL_MS = 100;

let showingProgress = false;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Text from a file as one line that a terminal only displays. */
export function plain(text: string): string {
  return text.replace(/[\t\r\n]+/g, ' ').replace(UNPRINTABLE, escaped);
}

/** CSV bytes as a terminal should get them: tabs and line ends stay, other controls are spelled. */
export function plainLines(block: Uint8Array): string {
  return new TextDecoder()
    .decode(block)
    .replace(UNPRINTABLE, (mark) => ('\t\n'.includes(mark) ? mark : escaped(mark)));
}

export function print(lines: string[]): void {
  clearProgress();
  process.stdout.write(lines.map((line) => `${plain(line)}\n`).join(''));
}

export function printJson(value: unknown): void {
  // JSON.stringify has escaped tabs and line breaks, and `plain` writes valid JSON escapes.
  print(JSON.stringify(value, undefined, 2).split('\n'));
}

export function note(message: string): void {
  clearProgress();
  process.stderr.write(`${plain(message)}\n`);
}

/** Aligned columns: the last to the left, the others to the right. */
export function tabulate(rows: string[][]): string[] {
  const widths = rows[0].map((_, i) =>
    rows.reduce((most, row) => Math.max(most, row[i].length), 0),
  );
  return rows.map((row) =>
    row.map((cell, i) => (i === row.length - 1 ? cell : cell.padStart(widths[i]))).join('  '),
  );
}

/** Shows long work on a terminal, and nothing elsewhere. */
export function progressMonitor(): Monitor {
  let due = performance.now() + PROGRESS_DELAY_MS;
  return (phase, fraction) => {
    if (!process.stderr.isTTY || performance.now() < due) return;
    due = performance.now() + PROGRESS_INTERVAL_MS;
    showingProgress = true;
    process.stderr.write(`${CLEAR_LINE}${phase}… ${Math.floor(100 * fraction)}%`);
  };
}

export function clearProgress(): void {
  if (showingProgress) process.stderr.write(CLEAR_LINE);
  showingProgress = false;
}

export function endQuietlyOnClosedPipe(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    note(`nearby: Cannot write the output: ${error.message}.`);
    process.exit(1);
  });
}
