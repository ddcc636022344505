/** Scrubbing a trace of 100,000 steps against one of 100, in Chromium: a step's script and layout. */
import { chromium } from '@playwright/test';
import { installChromium, launchOptions } from '../scripts/chromium.ts';
import { serve } from '../scripts/serve.ts';
import { astro } from '../scripts/tools.ts';
import { settings } from '../site/config/settings.ts';
import { fastest, report } from './measure.ts';

const MOVES = 100;

/** Jumps all over the trace, so that no two steps in a row have much in common. */
const SCRUB = `{
  const slider = document.querySelector('loop-sandbox [type=range]');
  for (let move = 0; move < ${MOVES}; move++) {
    slider.value = Math.floor(((move * 0.618) % 1) * slider.max);
    slider.dispatchEvent(new Event('input'));
    document.body.offsetHeight;
  }
}`;

await installChromium();
await astro(['build', '--silent']);
const host = await serve({ folder: settings.outDir, base: settings.base });
const browser = await chromium.launch(launchOptions());

async function msPerMove(source: string): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${host.url}playground/`);
  await page.getByRole('textbox', { name: 'Code' }).fill(source);
  await page.getByRole('button', { name: 'Run' }).click();
  await page.getByText('exit status 0').waitFor();
  const ms = await fastest(5, () => page.evaluate(SCRUB));
  await page.close();
  return ms / MOVES;
}

// Each immediate takes four steps.
const immediates = (count: number): string =>
  `for (let i = 0; i < ${count}; i++) setImmediate(() => console.log(i));`;

try {
  const peer = await msPerMove(immediates(25));
  const ours = await msPerMove(immediates(25_000));
  report({ name: 'a scrubbed step: 100,000 steps / 100 steps', ours, peer, atMost: 2 });
} finally {
  await browser.close();
  await host.close();
}
