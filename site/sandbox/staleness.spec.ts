import { expect, test } from '@playwright/test';
import { openPlayground } from '../testing/sandbox.ts';

const REPORT = "console.log(process.versions.node.split('.')[0]);";

/** Presses a button and changes a field in one go, so that the work is sure to be under way. */
const interrupt = (sandbox, action, name, value) =>
  sandbox.root.evaluate(
    async (root, { action, name, value }) => {
      const started = new Promise((resolve) =>
        new MutationObserver(() => root.matches('.working') && resolve()).observe(root, {
          attributes: true,
        }),
      );
      root.querySelector(`[data-action=${action}]`).click();
      await started;
      const field = root.querySelector(`[name=${name}]`);
      field.value = value;
      for (const type of ['input', 'change'])
        field.dispatchEvent(new Event(type, { bubbles: true }));
    },
    { action, name, value },
  );

test('each setting, changed during a run, gives the output of the new setting', async ({
  page,
}) => {
  const sandbox = await openPlayground(page);
  const hashes = `const { pbkdf2 } = require('node:crypto');
pbkdf2('a', 'b', 100000, 8, 'sha1', () => console.log('hash'));
require('node:fs').stat('.', () => console.log('stat'));`;
  for (const [name, value, source, lines] of [
    ['pool', '1', hashes, ['hash', 'stat']],
    ['node', '22', REPORT, ['22']],
    ['language', 'ts', 'console.log(7 as number);', ['7']],
    ['kind', 'm', 'console.log(typeof require);', ['undefined']],
  ]) {
    await sandbox.code.fill(source);
    await interrupt(sandbox, 'run', name, value);
    await expect(sandbox.outcome, name).toHaveText('exit status 0');
    await expect(sandbox.lines, name).toHaveText(lines);
  }
});

test('a setting that is half typed, or cannot run, leaves nothing on show as current', async ({
  page,
}) => {
  const sandbox = await openPlayground(page);
  await sandbox.code.fill(REPORT);
  await interrupt(sandbox, 'run', 'pool', '0');
  await expect(sandbox.notice).toContainText('The pool size must be');
  await expect(sandbox.outcome).toHaveText('edited since: press Run');
  await expect(sandbox.lines).toHaveCount(0);

  await sandbox.root.getByLabel('Pool size').fill('2');
  await sandbox.run();
  await sandbox.root.getByLabel('Pool size').fill('3');
  await expect(sandbox.outcome).toHaveText('edited since: press Run');
  await expect(sandbox.root).toHaveClass(/outdated/);
});

test('a setting changed during a search or a marking drops it', async ({ page }) => {
  const sandbox = await openPlayground(page);
  await sandbox.code.fill(REPORT);
  await interrupt(sandbox, 'orders', 'node', '22');
  await expect(sandbox.root.getByRole('group', { name: 'Possible orders' })).toBeHidden();
  await sandbox.button('Predict first').click();
  await page.keyboard.type('22');
  await interrupt(sandbox, 'mark', 'node', '20');
  await expect(sandbox.root).not.toHaveClass(/working/);
  await expect(sandbox.root.locator('.verdict')).toBeEmpty();
  await expect(sandbox.lines).toHaveCount(0);
});
