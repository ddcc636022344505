import { resolve } from 'node:path';
import { expect } from '@playwright/test';
import { type Served, serve } from '../../scripts/serve.ts';
import { astro } from '../../scripts/tools.ts';
import { test } from '../runner/webcontainer/testing/stand-in.ts';
import { toFragment } from '../sandbox/share-link.ts';
import { expectLinksToResolve } from '../testing/links.ts';
import { openPlayground, sandboxIn } from '../testing/sandbox.ts';

// One more build of the site, with every setting away from its default.
const BASE = '/team/course/';
const folder = resolve('.cache/site-with-settings');
let host: Served;

test.beforeAll(async () => {
  test.setTimeout(900_000);
  await astro(['build', '--silent'], {
    LOOPLAB_OUT: folder,
    LOOPLAB_SITE_URL: `https://example.edu${BASE}`,
    LOOPLAB_RUNTIME: 'webcontainer',
    LOOPLAB_WEBCONTAINER_KEY: 'test-key',
  });
  host = await serve({ folder, base: BASE });
});

test.afterAll(() => host.close());

test('under a sub-path, every link and file that a page names is there', () => {
  expectLinksToResolve(folder, BASE);
});

test('a site can make WebContainer the default, and give it an API key', async ({
  page,
  standIn,
}) => {
  const failed = [];
  page.on('response', (response) => response.status() >= 400 && failed.push(response.url()));
  await page.goto(`${host.url}lessons/why-async/`, { waitUntil: 'networkidle' });
  expect(standIn.requests).toBe(0);
  const sandbox = sandboxIn(page);
  await sandbox.run("console.log('contained');");
  await expect(sandbox.outcome).toHaveText('exit status 0 · in WebContainer');
  expect(standIn.machine.boots).toEqual([expect.objectContaining({ client_id: 'test-key' })]);

  await sandbox.button('Share').click();
  expect(await sandbox.root.getByLabel('Share link').inputValue()).toContain(
    `${host.url}playground/#v=1`,
  );
  expect(failed).toEqual([]);
});

test("even then, the landing page and a link's code run in the worker", async ({
  page,
  standIn,
}) => {
  await page.goto(host.url);
  await expect(sandboxIn(page).outcome).toHaveText('exit status 0');
  const fragment = toFragment({ source: "console.log('walled');", filename: 'main.js' });
  const sandbox = await openPlayground(page, `${host.url}playground/${fragment}`);
  await sandbox.run();
  await expect(sandbox.lines).toHaveText(['walled']);
  expect(standIn.requests).toBe(0);
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a site under a sub-path works offline', async ({ page }) => {
    const brief = await serve({ folder, base: BASE });
    await page.goto(brief.url);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(
      brief.url,
    );
    await brief.close();
    await page.goto(`${brief.url}playground/`);
    await page.getByRole('link', { name: 'The famous race' }).click();
    await sandboxIn(page).run();
    await expect(sandboxIn(page).lines).toHaveCount(2);
  });
});
