import { test as base } from '@playwright/test';
import { launchFirefox } from '../../../../scripts/firefox.ts';

export const BROWSERS = ['Chromium', 'Firefox'];

/** `pageIn(name)` opens a page. Playwright's and Puppeteer's agree on the calls that these tests make. */
export const test = base.extend({
  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use) => {
      let launched: ReturnType<typeof launchFirefox> | undefined;
      await use(() => (launched ??= launchFirefox()));
      await (await launched)?.close();
    },
    { scope: 'worker', timeout: 0 },
  ],
  pageIn: async ({ context, firefox }, use) => {
    const opened = [];
    await use(async (name) => {
      const owner = name === 'Firefox' ? await (await firefox()).createBrowserContext() : context;
      if (owner !== context) opened.push(owner);
      return owner.newPage();
    });
    for (const owner of opened) await owner.close();
  },
});
