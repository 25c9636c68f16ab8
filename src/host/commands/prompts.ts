import * as vscode from 'vscode';
import { Cancelled } from '../../core/errors';
import { KM_PER_UNIT, unitForTyping } from '../../core/format-distance';
import type { Metric } from '../../core/metric';
import { unitOf } from '../../core/space';
import { plain } from '../plain-text';
import { readSettings } from '../settings';

// Each prompt throws `Cancelled` when it is dismissed, which ends the command quietly.

interface Prompt {
  title: string;
  prompt: string;
  value?: string;
  placeHolder?: string;
}

export async function askText(
  { title, prompt, value, placeHolder }: Prompt,
  problemWith: (text: string) => string | undefined | Promise<string | undefined>,
): Promise<string> {
  const text = await vscode.window.showInputBox({
    title: plain(title),
    prompt: plain(prompt),
    value,
    placeHolder,
    ignoreFocusOut: true,
    async validateInput(typed) {
      const problem = await problemWith(typed);
      return problem && plain(problem);
    },
  });
  if (text === undefined) throw new Cancelled();
  return text;
}

export async function askCount(prompt: Prompt, most: number): Promise<number> {
  const valid = (text: string): boolean => /^\s*\d+\s*$/.test(text) && +text >= 1 && +text <= most;
  return +(await askText(prompt, (text) =>
    valid(text) ? undefined : `Type a whole number from 1 to ${most}.`,
  ));
}

/** A prompt with a placeholder may be left empty, which gives Infinity. */
export async function askNumber(prompt: Prompt): Promise<number> {
  const numberIn = (text: string): number =>
    text.trim() !== '' ? parseTyped(text) : prompt.placeHolder ? Infinity : NaN;
  return numberIn(
    await askText(prompt, (text) =>
      numberIn(text) >= 0 ? undefined : 'Type a number from 0, such as 2.5.',
    ),
  );
}

/** Asks in the unit that distances are shown in, and returns the metric's own. */
export async function askDistance(prompt: Prompt, metric: Metric): Promise<number> {
  const shown = unitForTyping(readSettings().distanceUnit);
  const geographic = metric === 'great-circle';
  const unit = geographic
    ? shown
    : unitOf(metric) || (metric === 'cosine' ? 'cosine distance' : 'the file’s units');
  const distance = await askNumber({ ...prompt, prompt: `${prompt.prompt}, in ${unit}` });
  return geographic ? distance * KM_PER_UNIT[shown] : distance;
}

/** A comma is a decimal mark, unless it may stand between thousands. */
function parseTyped(text: string): number {
  return /^\s*[1-9]\d{0,2},\d{3}\s*$/.test(text) ? NaN : Number(text.replace(',', '.'));
}
