import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Checks the page as it stands, in both themes. */
export async function expectAccessible(page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const theme of ['dark', 'light']) {
    await page.evaluate((name) => document.documentElement.setAttribute('data-theme', name), theme);
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    );
    expect(found, `axe, in the ${theme} theme`).toEqual([]);
  }
}
