import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import * as vscode from 'vscode';

describe('the installed extension', () => {
  it('activates and registers every command that it contributes', async () => {
    const extension = vscode.extensions.getExtension('nearby.nearby');
    assert.ok(extension);
    await extension.activate();

    const registered = await vscode.commands.getCommands();
    const contributed: { command: string }[] = extension.packageJSON.contributes.commands;
    assert.ok(contributed.some(({ command }) => command === 'nearby.findNearestNeighbors'));
    assert.deepEqual(
      contributed.filter(({ command }) => !registered.includes(command)),
      [],
    );
  });
});
