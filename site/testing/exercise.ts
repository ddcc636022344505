import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

export const exerciseFile = (path) => readFileSync(`exercises/${path}`, 'utf8');

/** An exercise or a practice puzzle, once it is ready for an answer. */
export async function benchIn(page) {
  const root = page.locator('.bench');
  await expect(root).toHaveAttribute('aria-busy', 'false');
  const button = (name) => root.getByRole('button', { name, exact: true });
  const verdict = root.getByRole('status', { name: 'Verdict' });
  const tile = (name) =>
    root.getByRole('group', { name: 'Lines to choose from' }).getByText(name, { exact: true });
  const order = (place = 1) => root.getByRole('list', { name: `Order ${place}` });
  const typed = root.getByRole('textbox', { name: 'Your answer' });
  return {
    root,
    button,
    verdict,
    tile,
    order,
    typed,
    code: root.getByRole('textbox', { name: 'Your code' }),
    source: () => root.locator('code-editor').evaluate((editor) => editor.value),
    lines: (place = 1) => order(place).locator('li > span'),
    async tap(...lines) {
      for (const line of lines) await tile(line).click();
    },
    async type(answer) {
      await button('Type').click();
      await typed.fill(answer);
    },
    /** Presses Check, and reads the mark off the page. */
    async check() {
      await button('Check').click();
      const headline = await verdict.locator('.headline').textContent();
      const [, word, score] = /^(\w+) Score ([\d.]+) of 1/.exec(headline);
      const explanation = await verdict.locator('.explanation').textContent();
      return { verdict: word.toLowerCase(), score: Number(score), explanation };
    },
  };
}

export async function openExercise(page, id) {
  await page.goto(`exercises/${id}/`);
  return benchIn(page);
}

/** Answers a prediction with tiles, and checks it. */
export async function predict(page, id, ...lines) {
  const bench = await openExercise(page, id);
  await bench.tap(...lines);
  return bench.check();
}
