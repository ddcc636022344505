import { expect, test } from '@playwright/test';
import { sandboxIn } from '../testing/sandbox.ts';

test('the landing page plays a run unasked', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('./');
  await expect(sandboxIn(page).button('Pause')).toBeVisible();
  const step = () => sandboxIn(page).slider.inputValue();
  await expect.poll(step).not.toBe(await step());
});

test('a reader who asks for less motion gets the finished run', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./');
  await expect(sandboxIn(page).outcome).toHaveText('exit status 0');
  await expect(sandboxIn(page).button('Play')).toBeVisible();
});
