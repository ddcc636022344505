import { expect, test } from '@playwright/test';
import { toFragment } from '../sandbox/share-link.ts';
import { expectAccessible } from '../testing/axe.ts';
import { openPlayground, sandboxIn } from '../testing/sandbox.ts';
import { TROUBLES } from '../testing/storage-troubles.ts';

const MINE = "console.log('mine');";
const THEIRS = "console.log('theirs');";

test("a lesson's sandbox keeps its code and settings through a reload, Back and a second tab", async ({
  page,
  context,
}) => {
  await page.goto('lessons/timers/');
  const [first, second] = [sandboxIn(page, 0), sandboxIn(page, 1)];
  const originals = [await first.source(), await second.source()];
  await second.code.fill(MINE);
  await second.root.getByLabel('Node version').selectOption('20');
  await page.reload();
  await expect.poll(second.source).toBe(MINE);
  expect(await first.source()).toBe(originals[0]);
  await page.goto('reference/glossary/');
  await page.goBack();
  await expect.poll(second.source).toBe(MINE);
  await expect(second.root.getByLabel('Node version')).toHaveValue('20');

  const tab = await context.newPage();
  await tab.goto('lessons/timers/');
  const twin = sandboxIn(tab, 1);
  await expect.poll(twin.source).toBe(MINE);
  await twin.code.fill(THEIRS);
  await expect(second.root).toContainText('A newer version is saved');
  expect(await second.source()).toBe(MINE);
  await second.button('Show it').click();
  expect(await second.source()).toBe(THEIRS);

  await second.button('Reset').click();
  await expect.poll(second.source).toBe(originals[1]);
  await second.root.getByText('Your other versions').click();
  await expect(second.root.locator('.saved-versions code')).toHaveText([THEIRS, MINE]);
  await expectAccessible(page, ['light']);
  await second.button('Undo').click();
  expect(await second.source()).toBe(THEIRS);
});

test('when a lesson changes, a draft is offered and not imposed, and the playground lists it', async ({
  page,
}) => {
  await page.goto('lessons/why-async/');
  const sandbox = sandboxIn(page);
  await sandbox.code.fill(MINE);
  await page.route('**/why-async/', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replaceAll('somebody else', 'another');
    await route.fulfill({ response, body });
  });
  await page.reload();
  await expect(sandbox.root).toContainText('This program has changed since you edited it');
  expect(await sandbox.source()).toContain('serve another');

  await openPlayground(page);
  await expect(page.locator('.saved-versions code')).toHaveText([MINE]);
});

test("a share link leaves the playground's draft alone, and its code stays a stranger's", async ({
  page,
  context,
}) => {
  const sandbox = await openPlayground(page);
  await sandbox.run('// an earlier run');
  await sandbox.code.fill(MINE);
  await page.goto(`playground/${toFragment({ source: THEIRS, filename: 'main.js' })}`);
  await expect.poll(sandbox.source).toBe(THEIRS);
  await sandbox.code.fill(`${THEIRS} // edited`);
  await page.reload();
  await expect.poll(sandbox.source).toBe(`${THEIRS} // edited`);
  await page.goBack();
  await expect.poll(sandbox.source).toBe(MINE);

  const later = await openPlayground(await context.newPage());
  await expect.poll(later.source).toBe(`${THEIRS} // edited`);
  await later.button('WebContainer').click();
  await expect(later.notice).toContainText('This code came from a link');
});

for (const [word, cause] of Object.entries(TROUBLES)) {
  test(`storage that fails warns with "${word}", and loses nothing on the page`, async ({
    page,
  }) => {
    await page.addInitScript(cause);
    const sandbox = await openPlayground(page);
    await sandbox.run(MINE);
    await expect(sandbox.root.locator('.draft-note')).toContainText(word);
    await page.getByRole('link', { name: 'The famous race' }).click();
    await expect.poll(sandbox.source).not.toBe(MINE);
    await page.goBack();
    await expect.poll(sandbox.source).toBe(MINE);
  });
}
