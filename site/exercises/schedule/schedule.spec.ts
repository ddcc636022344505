import { expect, test } from '@playwright/test';
import { benchIn, openExercise } from '../../testing/exercise.ts';
import { expectSameInTerminal } from '../../testing/hand-in.ts';
import { sandboxIn } from '../../testing/sandbox.ts';

const ID = 'schedule-timer-first';
const stall = (page) =>
  page
    .locator('.scenes')
    .getByRole('button', { name: /timers/ })
    .first();
const printed = (page) => page.locator('.scenes samp');

test('a stall makes the bug happen, in the browser and in the terminal', async ({ page }) => {
  const bench = await openExercise(page, ID);
  await expect(printed(page)).toHaveText(['connected', 'query sent']);
  const hidden = await bench.check();
  expect(hidden.verdict).toBe('wrong');
  await expectSameInTerminal(page, ID, hidden);

  await stall(page).click();
  await expect(printed(page)).toHaveText(['query failed', 'connected']);
  const shown = await bench.check();
  expect(shown.verdict).toBe('correct');
  await expectSameInTerminal(page, ID, shown);

  await page.getByText('One solution').click();
  await expect(page.locator('.worked li')).toHaveText([/stalls for 1 ms/]);
  await expect(page.locator('.worked samp:visible', { hasText: 'query failed' })).toBeVisible();

  await bench.button('Step through this run').click();
  await sandboxIn(page).slider.press('End');
  await expect(sandboxIn(page).lines).toHaveText(['query failed', 'connected']);
});

test('a schedule survives a reload, and Undo takes a choice back', async ({ page }) => {
  await openExercise(page, ID);
  await stall(page).click();
  await page.reload();
  const bench = await benchIn(page);
  await expect(printed(page)).toHaveText(['query failed', 'connected']);
  await bench.root.getByRole('button', { name: /^Undo/ }).click();
  await expect(printed(page)).toHaveText(['connected', 'query sent']);
});
