import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { MODELS, puzzleNamed } from '../../grader/check-up/pool.ts';
import { holding, sit } from '../../grader/check-up/testing/simulated-learner.ts';
import { MISCONCEPTIONS } from '../../loop/explain/models/misconceptions.ts';
import { settings } from '../config/settings.ts';
import { expectAccessible, expectNoSidewaysScroll, PHONE } from '../testing/axe.ts';
import { benchIn } from '../testing/exercise.ts';

test("every misconception's passage is a heading of its lesson", () => {
  for (const { id, lesson, passage } of MISCONCEPTIONS) {
    const html = readFileSync(join(settings.outDir, 'lessons', lesson, 'index.html'), 'utf8');
    expect(html.includes(`<h2 id="${passage}"`), id).toBe(true);
  }
});

async function answer(page, { puzzle, orders }) {
  const bench = await benchIn(page);
  const shown = await bench.root.locator('.listing > span').allTextContents();
  expect(shown.join('\n').trim()).toBe(puzzleNamed(puzzle).source.trim());
  await bench.tap(...orders[0].split(' '));
  await bench.button('Check').click();
  return bench;
}

test('a belief is named and set beside Node, steers practice, and is mended later', async ({
  page,
}) => {
  const { answers, knowledge } = sit(holding(MODELS.indexOf('then-outranks-await')));
  await page.goto('check-up/');
  const { verdict } = await answer(page, answers[0]);
  await expect(verdict).toHaveText('That is not what Node printed.');
  await expect(page.locator('.answered')).toContainText('real runs, on Node 20, 22, 24, 26');
  for (const [index, next] of answers.slice(1).entries()) {
    await page.reload();
    await expect(page.locator('.question-title')).toContainText(`Question ${index + 2}`);
    await answer(page, next);
  }
  await expect(verdict).toContainText('You seem to believe “then callbacks outrank await”');
  const finding = page.locator('.finding');
  await expect(finding.getByRole('columnheader')).toHaveText(['Step', 'Your model', 'Node']);
  await expect(finding.locator('.parts')).toContainText('from the microtask queue');
  await expectAccessible(page, ['dark']);
  await page.setViewportSize(PHONE);
  await expectAccessible(page, ['light']);
  await expectNoSidewaysScroll(page);
  await finding.getByRole('link', { name: 'Read the passage' }).click();
  await expect(page.getByRole('heading', { name: 'Rule 2: await is a then' })).toBeInViewport();

  await page.goto('practice/');
  await benchIn(page);
  await expect(page.getByLabel('Topic')).toHaveValue('await');
  await expect(page.locator('.practice-aim')).toBeVisible();

  await page.goto('check-up/');
  await expect(page.locator('.question-title')).toContainText('Asking again');
  const bench = await answer(page, sit(holding(), knowledge).answers[0]);
  await expect(verdict).toContainText('Mended');
  await bench.button('Next question').click();
  await expect(page.locator('.question-title')).toBeFocused();
  await bench.type('<b>banana</b>');
  await bench.button('Check').click();
  await expect(verdict).toContainText("is not one of this program's words");
  await expectAccessible(page, ['light']);
  await bench.button("I don't know").click();
  await expect(verdict).toHaveText('Skipped.');

  await page.goto('progress/');
  await expect(page.locator('.misconceptions > li')).toHaveText([/outrank await”mended/]);
});
