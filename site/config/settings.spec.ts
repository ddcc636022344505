import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { expect } from '@playwright/test';
import { type Served, serve } from '../../scripts/serve.ts';
import { astro } from '../../scripts/tools.ts';
import { toFragment } from '../sandbox/share-link.ts';
import { openPlayground, sandboxIn } from '../testing/sandbox.ts';
import { test } from '../webcontainer/testing/stand-in.ts';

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
  const pages = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.html'));
  const links = pages.flatMap((path) => {
    const address = new URL(path.replaceAll(sep, '/'), host.url);
    const html = readFileSync(join(folder, path), 'utf8');
    return [...html.matchAll(/<\w[^<>]* (?:href|src)="([^"]*)"/g)]
      .map(([, link]) => ({ path, url: new URL(link, address) }))
      .filter(({ url }) => url.origin === address.origin);
  });
  expect(links.length).toBeGreaterThan(100);
  const isThere = ({ pathname }) =>
    pathname.startsWith(BASE) &&
    existsSync(
      join(folder, decodeURI(pathname.slice(BASE.length)).replace(/(^|\/)$/, '$1index.html')),
    );
  const broken = links
    .filter(({ url }) => !isThere(url))
    .map(({ path, url }) => `${path}: ${url.pathname}`);
  expect(broken).toEqual([]);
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

test("even then, a link's code runs behind the wall", async ({ page, standIn }) => {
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
