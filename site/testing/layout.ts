import { expect } from '@playwright/test';

/** The log's top and bottom are in the window, under neither the header nor the step controls. */
export async function expectOutputInView({ log }) {
  const isUncovered = (element) => {
    const { left, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].map((y) =>
      element.contains(document.elementFromPoint(left + 30, y)),
    );
  };
  await expect.poll(() => log.evaluate(isUncovered)).toEqual([true, true]);
}

/** A link within a sentence is exempt, as in WCAG. A checkbox is as big as its label. */
export async function expectTargetsOf(page, pixels) {
  const controls = page.locator(
    ':is(button, select, input, summary, .ll-button, .marks a, .exercise-list a):visible',
  );
  const small = await controls.evaluateAll(
    (all, least) =>
      all.flatMap((control) => {
        const target = control.type === 'checkbox' ? control.closest('label') : control;
        const { width, height } = target.getBoundingClientRect();
        const isSmall = Math.round(Math.min(width, height)) < least;
        return isSmall ? `${width} by ${height}: ${control.outerHTML.slice(0, 120)}` : [];
      }),
    pixels,
  );
  expect(small, `controls under ${pixels} px`).toEqual([]);
}

export async function expectTablesToFitOrShowScrolling(page) {
  const cutOff = await page.locator('table:visible').evaluateAll((tables) =>
    tables
      .filter((table) => {
        const { overflowX, backgroundAttachment } = getComputedStyle(table);
        const hasShadows = overflowX === 'auto' && backgroundAttachment.includes('local');
        const fits = table.scrollWidth <= table.clientWidth + 1;
        return table.getBoundingClientRect().right > innerWidth || !(fits || hasShadows);
      })
      .map((table) => table.textContent.slice(0, 80)),
  );
  expect(cutOff).toEqual([]);
}
