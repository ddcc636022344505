import { expect } from '@playwright/test';
import { serve } from '../../../scripts/serve.ts';
import { settings } from '../../config/settings.ts';
import { toFragment } from '../../sandbox/share-link.ts';
import { expectAccessible } from '../../testing/axe.ts';
import { openPlayground, sandboxIn } from '../../testing/sandbox.ts';
import { test } from './testing/stand-in.ts';
import { expectSwapToChangeOutput } from './testing/swap-phases.ts';

const MINE = "console.log('mine');";

async function expectWorkerInstead(sandbox, reason) {
  await expect(sandbox.notice).toContainText(reason);
  await expect(sandbox.outcome).toHaveText('exit status 0');
  await expect(sandbox.lines).toHaveText(['mine']);
  expect(await sandbox.source()).toBe(MINE);
  await expect(sandbox.button('WebContainer')).toHaveAttribute('aria-pressed', 'false');
}

test('the mounted loop feeds the visualiser and the terminal, and can be edited', async ({
  page,
}) => {
  test.slow();
  const sandbox = await openPlayground(page);
  await expectSwapToChangeOutput(sandbox);
  await sandbox.lines.first().click();
  await expect(sandbox.root.locator('.ring .lit')).toHaveAttribute('data-phase', 'timers');

  const terminal = sandbox.root.locator('.xterm-rows');
  await expect(terminal).toContainText('$');
  await sandbox.root.getByRole('textbox', { name: 'Terminal input' }).focus();
  await page.keyboard.type(`${await sandbox.root.locator('.command').textContent()}\n`);
  await expect(terminal).toContainText(/timeout\s*immediate/);
  await page.keyboard.press('Shift+Tab');
  await expect(sandbox.root.getByRole('textbox', { name: 'Terminal input' })).not.toBeFocused();
  await expectAccessible(page);

  await sandbox.root.getByRole('textbox', { name: 'Loop source' }).pressSequentially('}}');
  await sandbox.button('Run').click();
  await expect(sandbox.notice).toContainText(/loop\.ts:\d+/);
  await sandbox.button('Restore the loop').click();
  await sandbox.run();
  await expect(sandbox.lines).toHaveText(['immediate', 'timeout']);
});

test('one instance serves every sandbox of a lesson, and boots only when asked', async ({
  page,
  standIn,
}) => {
  await page.goto('lessons/the-loop/');
  await page
    .locator('loop-sandbox')
    .first()
    .evaluate((one) => one.after(one.cloneNode(true)));
  const [first, second] = [sandboxIn(page, 0), sandboxIn(page, 1)];
  await first.run();
  expect(standIn.requests).toBe(0);
  for (const sandbox of [first, second]) {
    await sandbox.button('WebContainer').click();
    await expect(sandbox.outcome).toContainText('in WebContainer');
    await expect(sandbox.root.getByRole('textbox', { name: 'Terminal input' })).toBeAttached();
  }
  expect(standIn.machine.boots).toEqual([expect.objectContaining({ coep: 'require-corp' })]);
  expect(standIn.machine.commands.filter((line) => line.startsWith('npm install'))).toHaveLength(1);
  expect(standIn.machine.commands.at(-1)).toMatch(/^node /);
  const { packages } = JSON.parse(standIn.machine.readFile('package-lock.json'));
  expect(packages['node_modules/acorn'].integrity).toMatch(/^sha512-/);
  expect(Object.values(packages).filter(({ resolved }) => resolved)).toEqual([]);
});

test('Stop ends the process in the container', async ({ page, standIn }) => {
  const sandbox = await openPlayground(page);
  await sandbox.code.fill("/^(a+)+$/.test('a'.repeat(80) + 'b');");
  await sandbox.button('WebContainer').click();
  await expect.poll(() => standIn.machine.commands.at(-1)).toMatch(/^node /);
  expect(standIn.machine.children.size).toBe(1);
  await sandbox.button('Stop').click();
  await expect.poll(() => standIn.machine.children.size).toBe(0);
  await expect(sandbox.outcome).toHaveText('stopped');
});

test('a host that never answers is given up on, and the worker carries on', async ({
  page,
  standIn,
}) => {
  standIn.silent = true;
  await page.clock.install();
  const sandbox = await openPlayground(page);
  await sandbox.code.fill(MINE);
  await sandbox.button('WebContainer').click();
  await expect.poll(() => standIn.requests).toBeGreaterThan(0);
  await page.clock.fastForward(21_000);
  await expectWorkerInstead(sandbox, 'did not answer within 20 seconds');
});

test('a failed install is reported, and can be tried again', async ({ page, standIn }) => {
  standIn.machine.registryIsDown = true;
  const sandbox = await openPlayground(page);
  await sandbox.code.fill(MINE);
  await sandbox.button('WebContainer').click();
  await expectWorkerInstead(sandbox, 'ENOTCACHED');
  standIn.machine.registryIsDown = false;
  await sandbox.button('WebContainer').click();
  await expect(sandbox.outcome).toContainText('in WebContainer');
});

test("a link's code stays behind the wall until the reader vouches for it", async ({
  page,
  standIn,
}) => {
  const sandbox = await openPlayground(
    page,
    `playground/${toFragment({ source: MINE, filename: 'main.js' })}`,
  );
  await sandbox.button('WebContainer').click();
  await expect(sandbox.notice).toContainText('This code came from a link');
  expect(standIn.requests).toBe(0);
  await sandbox.button('I trust this code').click();
  await expect(sandbox.outcome).toContainText('in WebContainer');
});

test.describe('on a host that cannot set headers', () => {
  test.use({ serviceWorkers: 'allow' });

  test('isolation is checked first, and one reload brings it with the code intact', async ({
    page,
    standIn,
  }) => {
    const host = await serve({ folder: settings.outDir, isolated: false });
    try {
      await page.goto(`${host.url}lessons/why-async/`);
      await page.evaluate(() => navigator.serviceWorker.ready);
      const sandbox = sandboxIn(page);
      await sandbox.code.fill(MINE);
      await sandbox.button('WebContainer').click();
      await expectWorkerInstead(sandbox, 'cross-origin isolated');
      expect(standIn.requests).toBe(0);

      await sandbox.button('Reload and try again').click();
      await expect(sandbox.outcome).toHaveText('exit status 0 · in WebContainer');
      await expect(sandbox.lines).toHaveText(['mine']);
    } finally {
      await host.close();
    }
  });
});
