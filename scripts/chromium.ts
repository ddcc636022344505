import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import which from 'which';
import { installIfRootOnDebian } from './debian.ts';
import { run } from './run.js';
import { binOf } from './tools.ts';

const onPath = (name: string) => which.sync(name, { nothrow: true }) ?? undefined;

/** The headless shell has no windows or tabs to draw, and takes far less time than a full Chromium. */
function findShell(): string | undefined {
  return process.env.LOOPLAB_CHROMIUM || onPath('chromium-headless-shell');
}

const isDownloaded = (): boolean => existsSync(chromium.executablePath());

/** Root on Debian gets the system's package. Everyone else gets Playwright's own download. */
export async function installChromium(): Promise<void> {
  if (findShell() || isDownloaded()) return;
  await installIfRootOnDebian('chromium-headless-shell');
  if (findShell() || onPath('chromium')) return;
  console.error('Installing Chromium, for the browser tests…');
  await run(process.execPath, [binOf('@playwright/test', 'playwright'), 'install', 'chromium']);
}

const DISABLED_FEATURES = [
  // A full Chromium renders its address bar's pop-ups for every test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // These start a process for every test, and one for every walled worker.
  'SpareRendererForSitePerProcess',
  'IsolateSandboxedIframes',
  // This switch replaces Playwright's own, so the rest repeat what its driving needs.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'PaintHolding',
];

/** Tests keep every core busy, so a helper process or an optimising thread only costs time. */
const FRUGAL = [
  '--in-process-gpu',
  // This replaces Playwright's own switch too.
  '--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies',
  '--js-flags=--single-threaded-gc --no-turbofan --min-semi-space-size=16',
];

/** A Chromium that can reach nothing but this machine, unless it is `online`. */
export function launchOptions({ online = false } = {}): LaunchOptions {
  return {
    // With no path, Playwright starts the headless shell of its own download.
    executablePath: findShell() ?? (isDownloaded() ? undefined : onPath('chromium')),
    args: [
      '--disable-gpu',
      ...FRUGAL,
      `--disable-features=${DISABLED_FEATURES.join()}`,
      ...(online ? [] : ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']),
    ],
  };
}
