import type * as vscode from 'vscode';
import type { Choices } from '../../table/types';

/** A stored format: a `Choices` under this prefix and the file's URI. Later versions must read it. */
const PREFIX = 'choices.v1:';

/** The columns, metric and label that a person chose for each file. */
export class RememberedChoices {
  constructor(private readonly store: vscode.Memento) {}

  get(uri: vscode.Uri): Choices {
    return this.store.get<Choices>(PREFIX + uri.toString()) ?? {};
  }

  async set(uri: vscode.Uri, choices: Choices): Promise<void> {
    // The next untitled document will have the same name and nothing else in common.
    if (uri.scheme === 'untitled') return;
    const chosen = Object.values(choices).some((choice) => choice !== undefined);
    await this.store.update(PREFIX + uri.toString(), chosen ? choices : undefined);
  }

  /** Follows a renamed file, or all the files in a renamed folder. */
  async move(from: vscode.Uri, to: vscode.Uri): Promise<void> {
    for (const key of this.store.keys().filter((stored) => stored.startsWith(PREFIX))) {
      const moved = movedUri(key.slice(PREFIX.length), from, to);
      if (!moved) continue;
      const choices = this.store.get(key);
      await Promise.all([
        this.store.update(key, undefined),
        this.store.update(PREFIX + moved, choices),
      ]);
    }
  }
}

/** Where `uri` is after `from` was renamed to `to`, if that moved it. */
export function movedUri(uri: string, from: vscode.Uri, to: vscode.Uri): string | undefined {
  const old = from.toString();
  return `${uri}/`.startsWith(`${old}/`) ? to.toString() + uri.slice(old.length) : undefined;
}
