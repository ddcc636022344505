import { expect, test } from '@playwright/test';

async function openLab(page, lesson) {
  await page.goto(`lessons/${lesson}/`);
  const root = page.getByRole('region', { name: /^Lab: / });
  return {
    root,
    summary: root.getByRole('status'),
    slider: (name) => root.getByRole('slider', { name }),
  };
}

test('the servers lab shows the sum against the longest, until the CPU is the limit', async ({
  page,
}) => {
  const lab = await openLab(page, 'why-async');
  await expect(lab.summary).toContainText(/sum of the waits, 420\sms.*longest, 100\sms/);
  await lab.slider('CPU each').press('End');
  await expect(lab.summary).toContainText('the CPU is the limit');
  await expect(lab.slider('CPU each')).toHaveAttribute('aria-valuetext', '100 ms');
});

test('the polling lab trades wasted CPU for late answers', async ({ page }) => {
  const lab = await openLab(page, 'polling');
  await lab.slider('Polling interval').press('Home');
  await expect(lab.summary).toContainText(/100% of a core.* 0\.5\sms late/);
  await lab.slider('Polling interval').press('End');
  await expect(lab.summary).toContainText(/ 1% of a core.* 50\sms late/);
});

test('the pool lab draws the model beside real timings, and a spare thread frees the stat', async ({
  page,
}) => {
  const lab = await openLab(page, 'thread-pool');
  await expect(lab.summary).toContainText('Every thread is busy');
  await lab.slider('pbkdf2 jobs').press('Home');
  await expect(lab.summary).toContainText('A thread is free');
  await expect(lab.root.locator('.lab-chart > p')).toHaveText([/^Model/, /^Real Node/]);
  await expect(lab.root.locator('.lane')).toHaveCount(4);
});
