import { expect, test } from '@playwright/test';
import { openPlayground } from '../testing/sandbox.ts';

const TOUR = ['main script', 'tick', 'promise', 'file', 'immediate', 'zero timer', 'timeout'];

test('Run shows the whole output, under the names that the contract gives', async ({ page }) => {
  await page.goto('playground/');
  await expect(page.getByRole('log', { name: 'Output' })).toHaveText('');
  await page
    .getByRole('textbox', { name: 'Code' })
    .fill("setImmediate(() => console.log('run 2'));\nconsole.log('run 1');");
  for (let press = 0; press < 2; press++) {
    await page.getByRole('button', { name: 'Run' }).click();
    await expect(page.getByRole('log', { name: 'Output' })).toHaveText('run 1\nrun 2', {
      useInnerText: true,
    });
  }
  await expect(page.getByRole('textbox', { name: 'Code' })).toHaveCount(1);
});

test('an output line leads to the step that printed it, and to its causes', async ({ page }) => {
  const sandbox = await openPlayground(page);
  await sandbox.run();
  await expect(sandbox.lines).toHaveText(TOUR);
  await sandbox.lines.getByText('immediate').click();

  await expect(sandbox.sentence).toHaveText('Line 8 prints immediate.');
  await expect(sandbox.root.locator('.marked')).toContainText('setImmediate');
  await expect(sandbox.root.locator('.ring .lit')).toHaveAttribute('data-phase', 'check');
  await expect(sandbox.chips('Call stack').last()).toHaveText('setImmediate line 8');
  await expect(sandbox.chips('Timers')).toHaveText([/line 7 at 1\sms/, /line 3 at 50\sms/]);
  const chain = sandbox.root
    .getByRole('list', { name: 'What led to this line' })
    .getByRole('listitem');
  await expect(chain).toHaveText([
    'main script',
    'onStat line 5',
    'setImmediate line 8',
    'printed on line 8',
  ]);

  await page.keyboard.press('ArrowDown');
  await expect(sandbox.sentence).toHaveText('Line 7 prints zero timer.');
  await expect(sandbox.root.locator('.clock')).toHaveText(/^1\sms$/);
});

test('the buttons and the keys move by step, by callback and by phase', async ({ page }) => {
  const sandbox = await openPlayground(page);
  await sandbox.run();
  await page.keyboard.press('Home');
  await expect(sandbox.slider).toHaveValue('0');
  await sandbox.button('Step forward').click();
  await page.keyboard.press('ArrowRight');
  await sandbox.button('Step back').click();
  await expect(sandbox.slider).toHaveValue('1');

  await sandbox.button('Next callback').click();
  await expect(sandbox.sentence).toContainText(
    'empties the tick queue before it turns to microtasks',
  );
  await expect(sandbox.chips('Microtasks')).toHaveText(['then line 11']);
  await expect(sandbox.chips('Thread pool').first()).toHaveText('fs.stat line 5');
  await page.keyboard.press('Shift+ArrowRight');
  await expect(sandbox.chips('Microtasks')).toHaveCount(0);
  await sandbox.button('Previous callback').click();
  await expect(sandbox.chips('Microtasks')).toHaveCount(1);

  for (const phase of ['timers', 'pending', 'idle', 'prepare', 'poll']) {
    await sandbox.button('Next phase').click();
    await expect(sandbox.root.locator('.ring .lit')).toHaveAttribute('data-phase', phase);
  }
  await expect(sandbox.root.locator('.timeout')).toHaveText(/50\sms/);
  await page.keyboard.press('PageUp');
  await expect(sandbox.root.locator('.ring .lit')).toHaveAttribute('data-phase', 'prepare');
});

test('Play starts from the first step, Pause holds it, and it stops at the last', async ({
  page,
}) => {
  await page.clock.install();
  const sandbox = await openPlayground(page);
  await sandbox.run("console.log('a');");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await sandbox.button('Play').click();
  await page.clock.runFor(1500);
  await sandbox.button('Pause').click();
  const paused = await sandbox.slider.inputValue();
  expect(Number(paused)).toBeGreaterThan(0);
  await page.clock.runFor(5000);
  await expect(sandbox.slider).toHaveValue(paused);
  await sandbox.button('Play').click();
  await page.clock.runFor(20_000);
  await expect(sandbox.sentence).toContainText('exits with status 0');
  await expect(sandbox.button('Play')).toBeVisible();
});

test('the timeline has a row for each pool thread in use, and a click on it moves there', async ({
  page,
}) => {
  const sandbox = await openPlayground(page);
  await page.getByRole('link', { name: 'A crowded pool' }).click();
  await sandbox.root.getByLabel('Pool size').fill('2');
  await sandbox.run();
  await expect(sandbox.root.locator('.timeline .names > div')).toHaveText([
    'Main',
    'Pool 1',
    'Pool 2',
  ]);
  await sandbox.root.locator('.bar[data-tone=asleep]').first().click();
  await expect(sandbox.root.locator('.ring .lit')).toHaveAttribute('data-phase', 'poll');
  await expect(sandbox.root.locator('.threads .chip')).toHaveText([/pbkdf2/, /pbkdf2/]);
  await expect(sandbox.chips('Jobs waiting for a thread').first()).toContainText('pbkdf2');
});

test('chips slide between panels, unless the reader asks for less motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const sandbox = await openPlayground(page);
  await sandbox.run();
  const slides = () =>
    sandbox.root.evaluate((root) => {
      root.querySelector('[data-move=first]').click();
      let count = 0;
      for (let step = 0; step < 12; step++) {
        root.querySelector('[data-move=forward]').click();
        count += root.getAnimations({ subtree: true }).length;
      }
      return count;
    });
  expect(await slides()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(slides).toBe(0);
});

test('a step deep in a trace of 100,000 draws no more than a screenful', async ({ page }) => {
  const sandbox = await openPlayground(page);
  await sandbox.run('for (let i = 0; i < 26_000; i++) setImmediate(() => console.log(i));');
  expect(Number(await sandbox.slider.getAttribute('max'))).toBeGreaterThan(100_000);
  await sandbox.slider.fill('65000');
  const printed = Number(await sandbox.log.locator('.current').textContent());
  expect(printed).toBeGreaterThan(1000);
  await expect(sandbox.root.locator('[data-panel=immediates] .count')).toHaveText(/^\+\d+,\d{3}$/);
  expect(await sandbox.root.locator('*').count()).toBeLessThan(1200);
});
