import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Checks the page as it stands, in each theme. */
export async function expectAccessible(page, themes = ['dark', 'light']) {
  for (const theme of themes) {
    await page.evaluate((name) => document.documentElement.setAttribute('data-theme', name), theme);
    const { violations } = await new AxeBuilder({ page })
      // Every rule still runs, but the thousands of nodes that pass are not described.
      .options({ resultTypes: ['violations'] })
      // The default mode opens a second tab, to reach frames of other origins. Ours show nothing.
      .setLegacyMode()
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    );
    expect(found, `axe, in the ${theme} theme`).toEqual([]);
  }
}

export const PHONE = { width: 360, height: 740 };

export async function expectNoSidewaysScroll(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, `the width of ${page.url()}`).toBe(page.viewportSize().width);
}
