import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { settings } from './settings.ts';

const BUDGET = 45_000;

test('before any interaction, no lesson loads more than 45 kB of gzipped JavaScript', async ({
  page,
}) => {
  test.slow();
  const slugs = readdirSync(join(settings.outDir, 'lessons'));
  expect(slugs).not.toEqual([]);
  let scripts = [];
  page.on('response', (response) => {
    if (/javascript/.test(response.headers()['content-type'])) scripts.push(response.body());
  });
  // With a route in place the browser caches nothing, so each lesson is a first visit.
  await page.route('**/*', (route) => route.continue());

  const sizes = {};
  for (const slug of slugs) {
    scripts = [];
    await page.goto(`lessons/${slug}/`);
    // Starlight fetches its search box when the browser is idle.
    await page.locator('.pagefind-ui').waitFor({ state: 'attached' });
    await page.waitForLoadState('networkidle');
    const inline = await page.locator('script:not([src], [type*=json])').allTextContents();
    const texts = [...(await Promise.all(scripts)), inline.join('\n')];
    sizes[slug] = texts.reduce((total, text) => total + gzipSync(text).length, 0);
  }
  console.log(`The heaviest lesson loads ${Math.max(...Object.values(sizes))} bytes.`);
  expect(Object.entries(sizes).filter(([, size]) => size > BUDGET)).toEqual([]);
});
