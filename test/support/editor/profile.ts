import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { temporaryFolder } from '../setup-tools';
import { packageExtension } from './vsix';

export type Settings = Record<string, unknown>;

const QUIET_SETTINGS: Settings = {
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'files.simpleDialog.enable': true,
  'git.enabled': false,
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'window.dialogStyle': 'custom',
  'window.menuStyle': 'custom',
  'workbench.editorLargeFileConfirmation': 4096,
  'workbench.enableExperiments': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
};

/** All that one run of the editor owns: clean user data, an empty workspace and a fresh .vsix. */
export class Profile {
  readonly folder = temporaryFolder();
  readonly workspace = join(this.folder, 'workspace');
  readonly vsix: string;
  readonly trustFlags: string[];
  private readonly userData = join(this.folder, 'data');

  /** Packages the checkout, unless NEARBY_VSIX names a .vsix to use. */
  constructor(settings: Settings = {}, restricted = false) {
    this.trustFlags = restricted ? [] : ['--disable-workspace-trust'];
    mkdirSync(this.workspace);
    this.writeSettings(settings);
    this.vsix = process.env.NEARBY_VSIX ?? join(this.folder, 'nearby.vsix');
    if (!process.env.NEARBY_VSIX) packageExtension(this.vsix);
  }

  get flags(): string[] {
    const extensions = join(this.folder, 'extensions');
    return [`--user-data-dir=${this.userData}`, `--extensions-dir=${extensions}`];
  }

  writeSettings(settings: Settings): void {
    const text = JSON.stringify({ ...QUIET_SETTINGS, ...settings }, null, 2);
    writeWithFolders(join(this.userData, 'User', 'settings.json'), text);
  }
}

export function writeWithFolders(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
