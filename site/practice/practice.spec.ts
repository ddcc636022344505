import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { generatePuzzle } from '../../grader/puzzles/generate.ts';
import { benchIn } from '../testing/exercise.ts';
import { puzzleName } from './address.ts';

const listing = (page) => page.locator('.bench .listing > span').allTextContents();

test("an address names the generator's puzzle, and what real Node prints solves it", async ({
  page,
}) => {
  const request = { topic: 'promises', difficulty: 2, seed: 'a test' };
  const { source } = generatePuzzle(request).program;
  const lines = execFileSync(process.execPath, ['--input-type=commonjs'], { input: source })
    .toString()
    .trimEnd()
    .split('\n');
  await page.goto(`practice/#${puzzleName(request)}`);
  const bench = await benchIn(page);
  expect((await listing(page)).join('\n').trim()).toBe(source.trim());

  await bench.tap(...lines.toReversed());
  expect((await bench.check()).verdict).toBe('wrong');
  await bench.button('Show the answer').click();
  await expect(page.locator('.recorded samp')).toHaveText(lines.join('\n'));
  await bench.type(lines.join('\n'));
  expect((await bench.check()).verdict).toBe('correct');
  await expect(bench.verdict).toContainText('marked by our loop');
  await expect(page.locator('.practice-tally')).toHaveText('1 solved of 1 tried');

  await bench.button('Next puzzle').click();
  await expect(bench.verdict).toBeEmpty();
  await expect(bench.typed).toHaveValue('');
  await expect(page).toHaveURL(/topic=promises&difficulty=2&seed=(?!a\+test)/);
});

test('a damaged link gives a new puzzle, and a chosen one survives a reload', async ({ page }) => {
  await page.goto('practice/#v=1&topic=nothing');
  await expect(page.getByRole('alert')).toContainText('damaged');
  await page.getByLabel('Topic').selectOption('timers');
  await page.getByLabel('Difficulty').selectOption('4');
  await benchIn(page);
  const before = await listing(page);
  expect(before.join()).toContain('setTimeout');
  await page.reload();
  await benchIn(page);
  expect(await listing(page)).toEqual(before);
  await expect(page.getByLabel('Difficulty')).toHaveValue('4');
});
