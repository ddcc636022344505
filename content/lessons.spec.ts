import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { recordingsIn, sumOrders } from '../grader/marking/evidence.ts';
import { DEFAULT_MAJOR } from '../loop/core/profile/versions.ts';
import { loadRecorded } from '../site/evidence/recorded.ts';
import { expectNoSidewaysScroll, PHONE } from '../site/testing/axe.ts';
import { sandboxIn } from '../site/testing/sandbox.ts';

test.use({ viewport: PHONE });

for (const file of readdirSync('content/lessons')) {
  const slug = file.replace('.mdx', '');

  test(`${slug}: each sandbox prints what real Node printed, and the page fits a phone`, async ({
    page,
  }) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(`lessons/${slug}/`);
    const text = readFileSync(`content/lessons/${file}`, 'utf8');
    const programs = [...text.matchAll(/<Sandbox program="([^"]+)"/g)].map(([, path]) => path);
    await expect(page.locator('loop-sandbox')).toHaveCount(programs.length);

    for (const [index, program] of programs.entries()) {
      const { evidence } = loadRecorded(`content/programs/${program}`);
      const real = sumOrders(recordingsIn(evidence, { major: DEFAULT_MAJOR }));
      const sandbox = sandboxIn(page, index);
      await sandbox.run();
      expect(real.map(({ lines }) => lines)).toContainEqual(await sandbox.lines.allTextContents());
    }

    await page.locator('.example-guess').evaluateAll((forms) => {
      for (const form of forms) form.requestSubmit();
      for (const details of document.querySelectorAll('main details')) details.open = true;
    });
    await expectNoSidewaysScroll(page);
    expect(errors).toEqual([]);
  });
}

test('the cheat sheet prints on one page, of A4 or of Letter', async ({ page }) => {
  await page.goto('reference/cheat-sheet/');
  const margin = { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' };
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format, margin });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
});
