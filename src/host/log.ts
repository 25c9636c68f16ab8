import * as vscode from 'vscode';

export const log = vscode.window.createOutputChannel('Nearby', { log: true });
