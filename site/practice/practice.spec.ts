import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { generatePuzzle } from '../../grader/puzzles/generate.ts';
import { benchIn } from '../testing/exercise.ts';
import { sandboxIn } from '../testing/sandbox.ts';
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
  await bench.type(lines.join('\n'));
  expect((await bench.check()).verdict).toBe('correct');
  await expect(bench.verdict).toContainText('marked by our loop');
  await expect(page.locator('.practice-tally')).toHaveText('1 solved of 1 tried');
  await bench.button('Show the answer').click();
  await expect(page.locator('.recorded samp')).toHaveText(lines.join('\n'));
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

test('a puzzle whose answer was shown, or stepped through, is not solved', async ({ page }) => {
  await page.goto('practice/#v=1&topic=ticks&difficulty=1&seed=shown');
  let bench = await benchIn(page);
  await bench.button('Show the answer').click();
  await expect(page.locator('.recorded samp')).toBeVisible();
  const shown = await page.locator('.recorded samp').textContent();
  await page.reload();
  bench = await benchIn(page);
  await bench.type(shown);
  expect((await bench.check()).verdict).toBe('correct');
  await expect(bench.verdict).toContainText('does not count as solved');

  await bench.button('Next puzzle').click();
  await (await benchIn(page)).type('(nothing)');
  await bench.check();
  await bench.button('Step through it').click();
  await expect(sandboxIn(page).outcome).toHaveText('exit status 0');
  await bench.type((await sandboxIn(page).lines.allTextContents()).join('\n'));
  await bench.button('Check').click();
  await expect(bench.verdict).toContainText('does not count as solved');
  await expect(page.locator('.practice-tally')).toHaveText('0 solved of 2 tried');
});

test('an answer survives a reload, another puzzle and Back, and opens in a second tab', async ({
  page,
  context,
}) => {
  await page.goto('practice/');
  const bench = await benchIn(page);
  const puzzle = await listing(page);
  await bench.type('half an answer');
  await page.reload();
  await expect((await benchIn(page)).typed).toHaveValue('half an answer');
  await page.getByRole('button', { name: 'New puzzle' }).click();
  await expect(bench.typed).toHaveValue('');
  await page.goBack();
  await expect(bench.typed).toHaveValue('half an answer');

  const second = await context.newPage();
  await second.goto('practice/');
  await expect((await benchIn(second)).typed).toHaveValue('half an answer');
  expect(await listing(second)).toEqual(puzzle);
});
