import * as vscode from 'vscode';
import { Cancelled, InputError, messageOf } from '../core/errors';
import type { Watch } from '../core/monitor';
import type { Progress } from '../protocol/file-state';
import { log } from './log';
import { plain } from './plain-text';

/** Work that ends sooner than this shows no notification. */
const QUIET_MILLISECONDS = 400;

/** Runs work under a notification with its progress and a Cancel button. */
export async function withProgress<T>(
  title: string,
  work: (watch: Required<Watch>) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  let show: ((progress: Progress) => void) | undefined;
  const result = work({ signal: controller.signal, onProgress: (progress) => show?.(progress) });
  const timer = setTimeout(() => {
    const location = vscode.ProgressLocation.Notification;
    void vscode.window.withProgress(
      { location, title: plain(title), cancellable: true },
      (reporter, token) => {
        token.onCancellationRequested(() => controller.abort());
        show = (progress) => reporter.report({ message: describeProgress(progress) });
        return result.catch(() => undefined);
      },
    );
  }, QUIET_MILLISECONDS);
  return result.finally(() => clearTimeout(timer));
}

export function describeProgress({ phase, fraction }: Progress): string {
  return `${plain(phase)} ${Math.floor(fraction * 100)}%`;
}

export function signalOf(token: vscode.CancellationToken): AbortSignal {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  token.onCancellationRequested(() => controller.abort());
  return controller.signal;
}

/** Only faults of Nearby's own are worth a stack trace. */
export function logFailure(error: unknown): void {
  if (error instanceof InputError || error instanceof Cancelled) return;
  log.error(error instanceof Error ? error : String(error));
}

export function showFailure(error: unknown): void {
  logFailure(error);
  if (!(error instanceof Cancelled)) void vscode.window.showErrorMessage(plain(messageOf(error)));
}
