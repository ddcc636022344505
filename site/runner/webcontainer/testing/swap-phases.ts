import { expect } from '@playwright/test';

export const PROGRAM = `require('node:fs').stat(__filename, () => {
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));
  for (const end = Date.now() + 5; Date.now() < end; );
});`;

/** Runs in WebContainer, moves the timers phase ahead of check, and sees the order turn round. */
export async function expectSwapToChangeOutput(sandbox, timeout?) {
  await sandbox.code.fill(PROGRAM);
  await sandbox.button('WebContainer').click();
  await expect(sandbox.outcome).toHaveText('exit status 0 · in WebContainer', { timeout });
  await expect(sandbox.lines).toHaveText(['immediate', 'timeout']);

  const editor = sandbox.root.locator('.workbench code-editor');
  await editor.locator('.cm-editor').waitFor();
  const source = await editor.evaluate((element) => element.value);
  const swapped = source.replace(
    /this\.runCheck\(\);(\s+this\.runClosing\(\);\s+)this\.runTimers\(\);/,
    'this.runTimers();$1this.runCheck();',
  );
  expect(swapped).not.toBe(source);
  await sandbox.root.getByRole('textbox', { name: 'Loop source' }).press('ControlOrMeta+a');
  await sandbox.root.page().keyboard.insertText(swapped);
  await sandbox.button('Run').click();
  await expect(sandbox.lines).toHaveText(['timeout', 'immediate'], { timeout });
}
