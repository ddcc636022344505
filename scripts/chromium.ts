import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import which from 'which';
import { installIfRootOnDebian } from './debian.ts';
import { run } from './run.js';
import { binOf } from './tools.ts';

function findChromium(): string | undefined {
  if (process.env.LOOPLAB_CHROMIUM) return process.env.LOOPLAB_CHROMIUM;
  const downloaded = chromium.executablePath();
  if (existsSync(downloaded)) return downloaded;
  return which.sync('chromium', { nothrow: true }) ?? undefined;
}

/** Root on Debian gets the system's package. Everyone else gets Playwright's own download. */
export async function installChromium(): Promise<void> {
  if (findChromium()) return;
  console.error('Installing Chromium, for the browser tests…');
  await installIfRootOnDebian('chromium');
  if (findChromium()) return;
  await run(process.execPath, [binOf('@playwright/test', 'playwright'), 'install', 'chromium']);
}

/**
 * A full Chromium renders its address bar's pop-ups for every test, which takes a quarter of the
 * time. This switch replaces Playwright's own, so the last three repeat what its driving needs.
 */
const DISABLED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'PaintHolding',
];

/** A Chromium that can reach nothing but this machine, unless it is `online`. */
export function launchOptions({ online = false } = {}): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      `--disable-features=${DISABLED_FEATURES.join()}`,
      ...(online ? [] : ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']),
    ],
  };
}
