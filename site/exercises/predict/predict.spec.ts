import { expect, test } from '@playwright/test';
import { PHONE } from '../../testing/axe.ts';
import { benchIn, openExercise } from '../../testing/exercise.ts';
import { expectSameInTerminal } from '../../testing/hand-in.ts';
import { sandboxIn } from '../../testing/sandbox.ts';

/** The list sorts on a timer of its own, so the pointer hovers until `arrived` shows. */
async function drag(page, from, to, arrived) {
  await from.hover();
  await page.mouse.down();
  await expect(async () => {
    const { x, y, width } = await to.boundingBox();
    await page.mouse.move(x + width / 3, y + 8, { steps: 4 });
    await page.mouse.move(x + width / 3, y + 4);
    await expect(arrived).toBeVisible({ timeout: 500 });
  }).toPass();
  await page.mouse.up();
}

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('taps place the lines, and a wrong answer is explained as in the terminal', async ({
    page,
  }) => {
    const bench = await openExercise(page, 'tick-vs-promise');
    const place = () =>
      bench.tile('tick').evaluate((tile) => tile.getBoundingClientRect().top + scrollY);
    await page.evaluate(() => document.fonts.ready);
    const before = await place();
    await bench.tile('promise').tap();
    await expect(page.locator('.facts .standing')).toHaveText('started');
    expect(await place()).toBe(before);
    await bench.tile('tick').tap();
    const wrong = await bench.check();
    expect(wrong.verdict).toBe('wrong');
    expect(wrong.explanation).toContain('process.nextTick');
    await expect(bench.verdict.getByRole('link')).toHaveAttribute(
      'href',
      /lessons\/ticks-and-microtasks\/$/,
    );
    await expectSameInTerminal(page, 'tick-vs-promise', wrong);

    await bench.button('Move tick up').tap();
    const right = await bench.check();
    expect(right).toMatchObject({ verdict: 'correct', score: 1 });
    await expectSameInTerminal(page, 'tick-vs-promise', right);
  });
});

test('the keyboard alone places, moves and removes lines, and checks', async ({ page }) => {
  const bench = await openExercise(page, 'tick-vs-promise');
  for (const line of ['promise', 'tick', 'timeout']) await bench.tile(line).press('Enter');
  await bench.button('Remove timeout').press('Enter');
  await expect(bench.button('Remove tick')).toBeFocused();
  for (const key of ['Shift+Tab', 'Shift+Tab', 'Enter']) await page.keyboard.press(key);
  await expect(bench.lines()).toHaveText(['tick', 'promise']);
  await expect(bench.root.locator('.answer-form [aria-live]')).toHaveText(
    'tick is line 1 of Order 1.',
  );
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(bench.verdict).toContainText('Correct');
  await expect(bench.lines()).toHaveText(['tick', 'promise']);
});

test('a drag places a line, and another moves it', async ({ page }) => {
  const bench = await openExercise(page, 'tick-vs-promise');
  const list = bench.order();
  await drag(page, bench.tile('promise'), list, list.getByText('promise'));
  await expect(bench.lines()).toHaveText(['promise']);
  await bench.tap('tick');
  const first = list.locator('li').first();
  await drag(page, bench.lines().last(), first, first.getByText('tick'));
  await expect(bench.lines()).toHaveText(['tick', 'promise']);
  expect((await bench.check()).verdict).toBe('correct');
});

test('a typed answer stays text, loses nothing to stray spaces, and turns into tiles', async ({
  page,
}) => {
  const bench = await openExercise(page, 'tick-vs-promise');
  expect((await bench.check()).verdict).toBe('missing');
  await bench.type('<img src=x>');
  expect((await bench.check()).explanation).toContain('<img src=x>');
  await expect(bench.root.locator('img')).toHaveCount(0);

  await bench.typed.fill('  tick \npromise\n\n');
  expect((await bench.check()).verdict).toBe('correct');
  await bench.button('Tiles').click();
  await expect(bench.lines()).toHaveText(['tick', 'promise']);
});

test('a mended spelling is told, and a hedge is not marked', async ({ page }) => {
  const bench = await openExercise(page, 'tick-vs-promise');
  await bench.type('tick (or promise)\npromise');
  await bench.button('Check').click();
  await expect(bench.verdict.locator('.headline')).toHaveText('Not marked');

  await bench.typed.fill('tick\npromice');
  await bench.button('Check').click();
  await expect(bench.verdict).toContainText('"promice" was read as "promise"');
});

test('one order of a race earns half, and "Add another order" earns the rest', async ({ page }) => {
  const bench = await openExercise(page, 'top-level-race');
  await bench.tap('timeout', 'immediate');
  const half = await bench.check();
  expect(half).toMatchObject({ verdict: 'possible', score: 0.5 });
  await expectSameInTerminal(page, 'top-level-race', half);

  await bench.button('Add another order').click();
  await bench.tap('immediate', 'timeout');
  await expect(bench.lines(2)).toHaveText(['immediate', 'timeout']);
  const whole = await bench.check();
  expect(whole).toMatchObject({ verdict: 'correct', score: 1 });
  await expectSameInTerminal(page, 'top-level-race', whole);
});

test('the form gives nothing away, and help comes a step at a time', async ({ page }) => {
  const bench = await openExercise(page, 'tick-vs-promise');
  await expect(bench.tile('timeout')).toBeVisible();
  await expect(bench.button('Add another order')).toBeVisible();
  const [hints, worked] = [page.locator('.hint:visible'), page.locator('.worked')];
  await expect(hints).toHaveCount(0);
  await page.getByRole('button', { name: 'Show a hint' }).click();
  await expect(hints).toHaveText([/Hint 1 of 2/]);
  await page.getByRole('button', { name: 'Show the next hint' }).click();
  await expect(hints).toHaveCount(2);
  await expect(worked).toBeHidden();
  await expect(sandboxIn(page).root).toBeHidden();

  await page.getByRole('button', { name: 'Show the answer and why' }).click();
  await expect(worked.locator('samp:visible')).toHaveText(['tick\npromise']);
  await sandboxIn(page).run();
  await expect(sandboxIn(page).lines).toHaveText(['tick', 'promise']);
  await page.reload();
  await benchIn(page);
  await expect(page.locator('.facts .standing')).toHaveText('started');
});
