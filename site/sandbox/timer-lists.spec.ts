import { expect, test } from '@playwright/test';
import { openPlayground } from '../testing/sandbox.ts';

const PROGRAM = `setTimeout(() => {}, 60);
setTimeout(() => {}, 40);
setTimeout(function retry() {}, 40);
console.log('two lists');
for (const delay of [40, 40, 40, 5, 1000, 2000]) setTimeout(() => {}, delay);
console.log('five lists');`;

test('the timers panel has a row for each list, and keeps its height', async ({ page }) => {
  const sandbox = await openPlayground(page);
  const panel = sandbox.root.locator('[data-panel=timers]');
  await sandbox.run(PROGRAM);
  const { height } = await panel.boundingBox();

  await sandbox.lines.getByText('two lists').click();
  await expect(panel.locator('.delay')).toHaveText([/^40\sms$/, /^60\sms$/, '', '']);
  await expect(panel.locator('.list').first().locator('.chip')).toHaveText([/line 2/, /retry/]);
  expect((await panel.boundingBox()).height).toBe(height);

  await sandbox.lines.getByText('five lists').click();
  await expect(panel.locator('.delay')).toHaveText([/^5\sms$/, /^40\sms$/, /^60\sms$/, '+2 lists']);
});
