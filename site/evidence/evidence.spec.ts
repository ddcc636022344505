import { expect, test } from '@playwright/test';
import { recordingsIn } from '../../grader/marking/evidence.ts';
import { loadRecorded } from './recorded.ts';

const example = (page, file) => page.locator('.example', { hasText: file });

test('an example hides its output until asked, then sets the prediction beside both orders', async ({
  page,
}) => {
  await page.goto('lessons/races/');
  const race = example(page, 'top-level.cjs');
  await expect(race.locator('samp:visible')).toHaveCount(0);
  await race.getByRole('textbox').fill('<b>mine</b>');
  await race.getByRole('button', { name: 'Show what Node printed' }).click();
  const [mine, ...real] = await race.locator('samp:visible').allTextContents();
  expect(mine).toBe('<b>mine</b>');
  expect(real.sort()).toEqual(['setImmediate\nsetTimeout', 'setTimeout\nsetImmediate']);
});

test('the badge opens the runs by system and version, and says where there are none', async ({
  page,
}) => {
  const { evidence } = loadRecorded('content/programs/promises/node-10.cjs');
  await page.goto('lessons/promises/');
  const old = example(page, 'node-10.cjs');
  await old.getByRole('button', { name: 'Show what Node printed' }).click();
  const grid = old.getByRole('table');
  await expect(grid).toBeHidden();
  await old.getByText(/\d real runs/).click();
  await expect(grid.getByRole('columnheader')).toHaveText(['Node', 'Linux', 'macOS', 'Windows']);

  for (const major of [10, 20, 22, 24, 26]) {
    const cells = ['linux', 'darwin', 'win32'].map((system) =>
      recordingsIn(evidence, { major, system }).length > 0 ? /\d runs/ : 'not yet run',
    );
    const row = grid.getByRole('row', { name: new RegExp(`^${major} `) });
    await expect(row.getByRole('cell')).toHaveText(cells);
  }
  const runtime = old.locator('.runtime', { hasText: /Node 10\..* on Linux/ });
  await runtime.locator('summary').click();
  await expect(runtime.locator('samp')).toHaveText('then 1\nthen 2\nawait\nthen 3');
});
