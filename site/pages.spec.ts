import { expect, test } from '@playwright/test';
import { settings } from './config/settings.ts';
import { expectAccessible, expectNoSidewaysScroll, PHONE } from './testing/axe.ts';
import { benchIn, openExercise, predict } from './testing/exercise.ts';
import { expectTablesToFitOrShowScrolling, expectTargetsOf } from './testing/layout.ts';
import { expectLinksToResolve } from './testing/links.ts';
import { sandboxIn } from './testing/sandbox.ts';

test('every link of the site leads to a page, and to a place on it', () => {
  expectLinksToResolve(settings.outDir, settings.base);
});

test('an unknown address is a 404, with a page that leads back', async ({ request }) => {
  for (const address of ['nothing', 'lessons/nothing/', '_astro/nothing.js', '%E0%A4%A']) {
    const response = await request.get(address);
    expect(response.status(), address).toBe(404);
    expect(await response.text()).toContain('the first lesson');
  }
});

const plain = (address) => (page) => page.goto(address);

const lesson = (slug) => async (page) => {
  await page.goto(`lessons/${slug}/`);
  await page.getByRole('button', { name: 'Show what Node printed' }).first().click();
  await page.locator('.runs > summary:visible').first().click();
};

const failed = (id) => async (page) => {
  await (await openExercise(page, id)).check();
  await page.getByRole('button', { name: 'Show a hint' }).click();
  await page.getByRole('button', { name: 'Show the answer and why' }).click();
};

/** Each kind of page, brought to the state in which it shows the most. */
const PAGES = {
  async 'the landing page'(page) {
    await page.goto('./');
    await expect(sandboxIn(page).outcome).toHaveText('exit status 0');
  },
  'the lesson with the servers lab': lesson('why-async'),
  'the lesson with the polling lab': lesson('polling'),
  'the lesson with the pool lab': lesson('thread-pool'),
  "a lesson with a diagram and the loop's source": lesson('poll'),
  'the glossary': plain('reference/glossary/'),
  'the cheat sheet': plain('reference/cheat-sheet/'),
  'the list of exercises': plain('exercises/'),
  async 'a prediction'(page) {
    await predict(page, 'top-level-race', 'timeout', 'immediate');
    await page.getByRole('button', { name: 'Add another order' }).click();
    await page.getByRole('button', { name: 'Show the answer and why' }).click();
  },
  'a schedule': failed('schedule-stale-cache'),
  'a fix': failed('fix-results-in-order'),
  'a build': failed('build-ticks'),
  async practice(page) {
    await page.goto('practice/#v=1&topic=mixed&difficulty=5&seed=wide');
    const bench = await benchIn(page);
    await bench.type('a guess');
    await bench.check();
  },
  async progress(page) {
    await predict(page, 'tick-vs-promise', 'promise', 'tick');
    await page.goto('progress/');
  },
};

for (const [name, open] of Object.entries(PAGES)) {
  test(`${name} passes axe in both themes, fits a phone, and has controls big enough to tap`, async ({
    page,
  }) => {
    await open(page);
    await expectAccessible(page, ['dark']);
    await expectTargetsOf(page, 24);
    await page.setViewportSize(PHONE);
    await expectAccessible(page, ['light']);
    await expectNoSidewaysScroll(page);
    await expectTargetsOf(page, 44);
    await expectTablesToFitOrShowScrolling(page);
  });
}
