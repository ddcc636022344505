import { expect, test } from '@playwright/test';
import { holdBack } from '../testing/hold-back.ts';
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

test('a tour that starts late leaves the search dialog open', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const release = await holdBack(page, '**/controller.*.js');
  await page.goto('./', { waitUntil: 'commit' });
  await page.getByRole('button', { name: 'Search' }).click();
  release();
  await expect(page.locator('.player.playing')).toBeAttached();
  await expect(page.getByRole('dialog')).toBeVisible();
});
