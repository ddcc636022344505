import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { benchIn, exerciseFile, openExercise, predict } from '../testing/exercise.ts';
import { download, exportAnswers, gradeOf } from '../testing/hand-in.ts';
import { TROUBLES } from '../testing/storage-troubles.ts';

const solved = (page) => page.locator('.overview .tally');
const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('a solved exercise and an unchecked draft both survive a reload', async ({ page }) => {
  await predict(page, 'tick-vs-promise', 'tick', 'promise');
  await page.reload();
  await expect((await benchIn(page)).lines()).toHaveText(['tick', 'promise']);
  await expect(page.locator('.facts .standing')).toHaveText('solved');

  await (await openExercise(page, 'fix-sleep-and-hope')).code.fill('// half an idea');
  await page.reload();
  expect(await (await benchIn(page)).source()).toBe('// half an idea');

  await page.goto('exercises/');
  await expect(page.locator('[data-standing="solved"]')).toHaveText([/Tick against promise/]);
  await expect(page.locator('[data-standing="started"]')).toHaveText([/Sleep and hope/]);
});

test('the progress page names a recurring misconception, and where to go next', async ({
  page,
}) => {
  await page.goto('progress/');
  await expect(page.locator('.next-sentence')).toContainText('Why asynchronous I/O');
  const jobsFirst = (name) => [`${name} timer`, `${name} promise`, `${name} tick`];
  await predict(page, 'between-timers', ...jobsFirst('a'), ...jobsFirst('b'));
  await predict(page, 'tick-vs-promise', 'promise', 'tick');
  await page.goto('progress/');
  await expect(page.locator('.misconceptions li')).toHaveText([/recurs: 2 times/]);
  await page.getByRole('link', { name: 'Open the exercise' }).click();
  await expect(page).toHaveURL(/exercises\/tick-vs-promise\/$/);
});

test('an export, imported in another browser, loses nothing', async ({
  page,
  context,
  browser,
}) => {
  await predict(page, 'tick-vs-promise', 'tick', 'promise');
  await predict(page, 'top-level-race', 'timeout');
  await page.getByRole('button', { name: 'Show a hint' }).click();
  const file = await exportAnswers(context);
  const before = read(file);

  const elsewhere = await browser.newContext();
  const other = await elsewhere.newPage();
  await other.goto('progress/');
  const chooser = other.getByLabel('A file that you exported');
  const report = other.getByRole('status', { name: 'Import' });
  await chooser.setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from('{') });
  await expect(report).toContainText('a.json was not imported');
  await expect(solved(other)).toHaveText('0');

  await chooser.setInputFiles(file);
  await expect(report).toContainText('2 exercises');
  await expect(solved(other)).toHaveText('1');
  await chooser.setInputFiles(file);
  await expect(report).toContainText('here already');
  const after = read(await download(other, 'Export my answers'));
  expect(after).toEqual({ ...before, exportedAt: after.exportedAt });
  await elsewhere.close();
});

test("two tabs keep each other's work, even on one exercise", async ({ page, context }) => {
  const [second, overview] = [await context.newPage(), await context.newPage()];
  await overview.goto('progress/');
  const one = await openExercise(page, 'top-level-race');
  const two = await openExercise(second, 'top-level-race');
  await one.tap('timeout');
  await expect(two.root).toContainText('A newer answer is saved');
  await two.tap('immediate');
  await predict(second, 'tick-vs-promise', 'tick', 'promise');
  await expect(solved(overview)).toHaveText('1');

  await page.reload();
  await expect((await benchIn(page)).lines()).toHaveText(['timeout']);
  await expect(one.root).toContainText('A newer answer is saved');
  await page.getByText('Your earlier answers').click();
  for (const line of ['immediate', 'timeout']) {
    await page.getByRole('button', { name: 'Restore' }).click();
    await expect(one.lines()).toHaveText([line]);
  }
});

test('an export hands in unchecked work that is better, and the page shows what grade gives it', async ({
  page,
}) => {
  await predict(page, 'top-level-race', 'timeout', 'immediate');
  await predict(page, 'tick-vs-promise', 'tick', 'promise');
  await (await benchIn(page)).tap('timeout');
  const bench = await openExercise(page, 'fix-sleep-and-hope');
  expect((await bench.check()).verdict).toBe('wrong');
  const solution = exerciseFile('fix-sleep-and-hope/solution.js');
  await bench.code.fill(solution);

  await page.goto('progress/');
  const file = await download(page, 'Export my answers');
  expect(read(file).answers['fix-sleep-and-hope'].text).toBe(solution);
  const { score, maxScore } = await gradeOf(file);
  expect(score).toBe(2.5);
  await expect(page.locator('.score .figure')).toHaveText(`${score} of ${maxScore}`);
  await expect(page.locator('.score')).toContainText('1 answer that you have not checked');
});

for (const [word, cause] of Object.entries(TROUBLES)) {
  test(`storage that fails still marks, warns with "${word}", and offers a download`, async ({
    page,
  }) => {
    await page.addInitScript(cause);
    expect((await predict(page, 'tick-vs-promise', 'tick', 'promise')).verdict).toBe('correct');
    await expect(page.getByRole('alert')).toContainText(word);
    await expect(page.getByRole('alert')).toBeInViewport();
    const { answers } = read(await download(page, 'Download my progress'));
    expect(answers['tick-vs-promise'].text.trim()).toBe('tick\npromise');
  });
}
