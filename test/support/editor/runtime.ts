import type { Page } from 'playwright-core';
import type { Profile } from './profile';

export interface WindowOptions {
  /** Chromium switches. */
  flags: string[];
  extension?: string;
  viewport: { width: number; height: number };
}

export interface Window {
  page: Page;
  close(): Promise<void>;
}

export interface HostSuite {
  /** The folder of an extension to load beside Nearby. */
  extension: string;
  /** A module in that folder that exports `run()`. */
  entry: string;
  env: Record<string, string>;
}

/** A way to run VS Code. Each method first installs the profile's .vsix. */
export interface Runtime {
  /** Shows a file to a person, and resolves when they are done. */
  show(profile: Profile, file: string): Promise<void>;
  /** Opens the workspace in a window that Playwright controls. */
  automate(profile: Profile, options: WindowOptions): Promise<Window>;
  /** Rejects if the suite fails. */
  runHostSuite(profile: Profile, suite: HostSuite): Promise<void>;
}
