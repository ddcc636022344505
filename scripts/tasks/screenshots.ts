// Takes the README's pictures, from a fresh build.
import { mkdirSync } from 'node:fs';
import { chromium, type Locator, type Page } from '@playwright/test';
import sharp from 'sharp';
import { settings } from '../../site/config/settings.ts';
import { buildPackage } from '../bundles.ts';
import { installChromium, launchOptions } from '../chromium.ts';
import { serve } from '../serve.ts';
import { astro } from '../tools.ts';

const FOLDER = 'docs/images';

async function sandboxInMidRun(page: Page): Promise<Locator> {
  await page.goto('playground/');
  await page.getByRole('button', { name: 'Run' }).click();
  await page.getByRole('log').getByText('immediate', { exact: true }).click();
  // The step at which that line's callback starts says why it runs now.
  await page.getByRole('button', { name: 'Previous callback' }).click();
  return page.locator('loop-sandbox');
}

async function wrongAnswer(page: Page): Promise<Locator> {
  await page.goto('exercises/tick-inside-a-promise/');
  const bench = page.locator('.bench[aria-busy="false"]');
  for (const name of ['promise 1', 'tick', 'promise 2']) {
    await bench.getByRole('button', { name, exact: true }).click();
  }
  await bench.getByRole('button', { name: 'Check' }).click();
  await bench.locator('.headline').waitFor();
  return bench;
}

const SHOTS = [
  { file: 'sandbox.png', colorScheme: 'dark', stage: sandboxInMidRun },
  { file: 'exercise.png', colorScheme: 'light', stage: wrongAnswer },
] as const;

await buildPackage();
await installChromium();
await astro(['build', '--silent']);
mkdirSync(FOLDER, { recursive: true });
const host = await serve({ folder: settings.outDir, base: settings.base });
const browser = await chromium.launch(launchOptions());

try {
  for (const { file, colorScheme, stage } of SHOTS) {
    const page = await browser.newPage({
      baseURL: host.url,
      colorScheme,
      viewport: { width: 1360, height: 1100 },
      deviceScaleFactor: 1.5,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    const subject = await stage(page);
    await page.mouse.move(0, 0);
    const picture = await subject.screenshot();
    await sharp(picture).png({ palette: true, dither: 0 }).toFile(`${FOLDER}/${file}`);
  }
} finally {
  await browser.close();
  await host.close();
}
