import { chromium } from 'playwright-core';
import { findProgram } from '../setup-tools';
import type { Window, WindowOptions } from './runtime';

const OFFLINE_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

function findChromium(): string {
  const path =
    process.env.NEARBY_CHROMIUM ??
    findProgram(
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    );
  if (path) return path;
  throw new Error(
    'Chromium was not found. Install it (on Debian: apt-get install chromium fonts-dejavu-core), ' +
      'or set NEARBY_CHROMIUM to the executable of Chromium, Chrome or Edge.',
  );
}

/** A blank headless page that can reach only this machine. */
export async function openChromium(options?: WindowOptions): Promise<Window> {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [...OFFLINE_FLAGS, ...(options?.flags ?? [])],
    // Playwright's handlers would close the browser but leave this process running.
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
  const page = await browser.newPage({
    viewport: options?.viewport,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  return { page, close: () => browser.close() };
}
