// Takes the README's pictures of the sandbox, from a fresh build.
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { settings } from '../../site/config/settings.ts';
import { buildPackage } from '../bundles.ts';
import { installChromium, launchOptions } from '../chromium.ts';
import { serve } from '../serve.ts';
import { astro } from '../tools.ts';

const SHOTS = [
  { file: 'sandbox.png', colorScheme: 'dark', example: 'One of each', line: 'immediate' },
  { file: 'sandbox-pool.png', colorScheme: 'light', example: 'A crowded pool', line: 'hash 1' },
] as const;

await buildPackage();
await installChromium();
await astro(['build', '--silent']);
const host = await serve({ folder: settings.outDir, base: settings.base });
const browser = await chromium.launch(launchOptions());

try {
  for (const { file, colorScheme, example, line } of SHOTS) {
    const page = await browser.newPage({
      colorScheme,
      viewport: { width: 1300, height: 1100 },
      deviceScaleFactor: 1.5,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    await page.goto(`${host.url}playground/`);
    await page.getByRole('link', { name: example }).click();
    await page.getByText('nothing runs until you press Run').waitFor();
    await page.getByRole('button', { name: 'Run' }).click();
    await page.getByRole('log').getByText(line).click();
    // The step at which that line's callback starts says why it runs now.
    await page.getByRole('button', { name: 'Previous callback' }).click();
    await page.mouse.move(0, 0);
    const picture = await page.locator('loop-sandbox').screenshot();
    await sharp(picture).png({ palette: true, dither: 0 }).toFile(`docs/images/${file}`);
  }
} finally {
  await browser.close();
  await host.close();
}
