import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { settings } from './config/settings.ts';

const built = (path) => readFileSync(join(settings.outDir, path), 'utf8');

test('search reads nothing that a page hides, and no recorded output', async ({ page }) => {
  const pages = readdirSync(settings.outDir, { recursive: true })
    .filter((path) => path.endsWith('.html'))
    .map((path) => [path, built(path)]);
  expect(pages.length).toBeGreaterThan(100);
  const leaks = await page.evaluate(
    (pages) =>
      pages.flatMap(([path, html]) => {
        const document = new DOMParser().parseFromString(html, 'text/html');
        for (const ignored of document.querySelectorAll('[data-pagefind-ignore]')) ignored.remove();
        const secrets = '[hidden], details:not([open]) > :not(summary), samp';
        return [...document.querySelectorAll(`[data-pagefind-body] :is(${secrets})`)]
          .filter(({ textContent }) => textContent.trim() !== '')
          .map(({ textContent }) => `${path}: ${textContent.trim().slice(0, 60)}`);
      }),
    pages,
  );
  expect(leaks).toEqual([]);
});

test('"macrotask" leads to visible text, and the words of a hidden explanation find nothing', async ({
  page,
}) => {
  await page.goto('lessons/why-async/');
  const hidden = await page.locator('.example-explanation').last().textContent();
  await page.getByRole('button', { name: 'Search' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').fill(`"${hidden.trim().split(' ').slice(0, 6).join(' ')}"`);
  await expect(dialog).toContainText('No results');

  await dialog.getByRole('textbox').fill('macrotask');
  await dialog.locator('a[href*="lessons/"]').first().click();
  await expect(page.locator('main').getByText('macrotask').first()).toBeInViewport();
});

test("each of the glossary's links lands where its word is on show", async ({ page }) => {
  await page.goto('reference/glossary/');
  const misses = await page.locator('main td:first-child a').evaluateAll(async (links) => {
    const sectionOf = async ({ href, hash }) => {
      const html = await (await fetch(href)).text();
      const main = new DOMParser().parseFromString(html, 'text/html').querySelector('main');
      for (const unseen of main.querySelectorAll('[hidden], script, loop-sandbox')) unseen.remove();
      const headings = [...main.querySelectorAll('h1, h2')];
      const at = hash ? headings.findIndex(({ id }) => `#${id}` === hash) : 0;
      const section = new Range();
      section.setStartBefore(headings[at]);
      section.setEndBefore(headings[at + 1]);
      return section.toString().toLowerCase();
    };
    const found = links.map(async (link) => {
      const [word] = link.textContent.toLowerCase().split(',');
      return (await sectionOf(link)).includes(word) ? [] : `${word}: ${link.href}`;
    });
    return links.length > 30 ? (await Promise.all(found)).flat() : ['too few links'];
  });
  expect(misses).toEqual([]);
});
