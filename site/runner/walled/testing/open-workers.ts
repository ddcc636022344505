import { classicScript } from '../../../config/classic-script.ts';

/** Opens the playground, with the functions of `workers.ts` as its globals. */
export async function openWorkers(page, baseURL) {
  await page.goto(new URL('playground/', baseURL).href);
  const { text } = await classicScript('site/runner/walled/testing/workers.ts');
  await page.addScriptTag({ content: text });
  return page;
}
