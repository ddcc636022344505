import { expect, test } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll, PHONE } from '../testing/axe.ts';
import { expectOutputInView } from '../testing/layout.ts';
import { openPlayground, sandboxIn } from '../testing/sandbox.ts';

for (const [device, width] of [
  ['a desktop', 1280],
  ['a 360 px phone', 360],
]) {
  test(`on ${device}, each state passes axe in both themes and fits the width`, async ({
    page,
  }) => {
    test.slow();
    await page.setViewportSize({ width, height: 800 });
    const sandbox = await openPlayground(page);
    const check = async () => {
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    };
    await check();

    await sandbox.run();
    await sandbox.lines.getByText('immediate').click();
    await sandbox.code.focus();
    await sandbox.root.locator('.cm-editor').waitFor();
    await sandbox.button('Can this print something else?').click();
    await sandbox.button('Replay order 1').waitFor();
    await sandbox.button('Share').click();
    await check();

    await sandbox.run('let a;\nsetImmediate(() => (a = {}));\nsetTimeout(() => a.b);');
    await sandbox.button('See the other orders').click();
    await sandbox.button('Replay order 2').waitFor();
    await check();

    await sandbox.code.fill("console.log('a');\nthrow new Error('b');");
    await sandbox.button('Predict first').click();
    await page.keyboard.type('c');
    await sandbox.button('Mark my prediction').click();
    await expect(sandbox.outcome).toHaveText('exit status 1');
    await check();
  });
}

for (const viewport of [PHONE, { width: 1280, height: 800 }]) {
  test(`at ${viewport.width} px, Run and Ctrl+Enter bring the output into view, under long code too`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    for (const address of ['playground/', 'lessons/the-loop/']) {
      await page.goto(address);
      const sandbox = sandboxIn(page);
      await sandbox.button('Run').evaluate((button) => button.scrollIntoView({ block: 'end' }));
      await sandbox.run();
      await expectOutputInView(sandbox);

      await sandbox.code.fill("console.log('long');\n".repeat(40));
      await page.keyboard.press('ControlOrMeta+Enter');
      await expect(sandbox.lines).toHaveCount(40);
      await expectOutputInView(sandbox);
    }
  });
}

test('no field capitalises or corrects, before or after the editor loads', async ({ page }) => {
  const sandbox = await openPlayground(page);
  const expectPlain = async (field) => {
    await expect(field).toHaveAttribute('autocapitalize', 'off');
    await expect(field).toHaveAttribute('autocorrect', 'off');
    await expect(field).toHaveAttribute('spellcheck', 'false');
  };
  await expectPlain(sandbox.code);
  await sandbox.code.focus();
  await sandbox.root.locator('.cm-editor').waitFor();
  await expectPlain(sandbox.code);
  await sandbox.button('Predict first').click();
  await expectPlain(sandbox.root.getByRole('textbox', { name: 'Your prediction' }));
});

test('the keyboard alone edits and runs, and Tab leaves the editor', async ({ page }) => {
  const sandbox = await openPlayground(page);
  await sandbox.code.focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type("if (true) {\nconsole.log('typed');\n}");
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(sandbox.lines).toHaveText(['typed']);
  await page.keyboard.press('Tab');
  await expect(sandbox.log).toBeFocused();
});

test('the sandbox works even if CodeMirror never arrives', async ({ page }) => {
  await page.route('**/rich-editor*', (route) => route.abort());
  const sandbox = await openPlayground(page);
  await sandbox.run("console.log('plain');");
  await expect(sandbox.lines).toHaveText(['plain']);
  await expect(sandbox.code).toHaveValue("console.log('plain');");
});
