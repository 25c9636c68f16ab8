// VS Code reads markup in most of the text it shows. These keep a file's own words as words.

const ZERO_WIDTH_SPACE = '\u200b';

function oneLine(text: string, longest: number): string {
  const line = text.replace(/[\p{Cc}\s]+/gu, ' ').trim();
  return line.length > longest ? `${line.slice(0, longest - 1).toWellFormed()}…` : line;
}

/** For a hover. Escaping all punctuation also stops bare addresses from becoming links. */
export function plainMarkdown(text: string, longest = 80): string {
  return oneLine(text, longest).replace(/[!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** For pickers, the status bar and notifications, which draw `$(icon)` and `[text](link)`. */
export function plain(text: string, longest = 500): string {
  return oneLine(text, longest).replace(/([$\]])\(/g, `$1${ZERO_WIDTH_SPACE}(`);
}
