import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.ts';

export default defineConfig({
  testDir: '.',
  testMatch: '{site,content}/**/*.spec.ts',
  globalSetup: './site/testing/serve-for-tests.ts',
  // Only a hang should fail a test, never a slow machine.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  workers: '100%',
  projects: [
    // One worker, so that Firefox starts once.
    { name: 'walled', testMatch: 'site/runner/walled/*.spec.ts', workers: 1 },
    { name: 'pages', testIgnore: 'site/runner/walled/**' },
  ],
  use: {
    baseURL: process.env.LOOPLAB_TEST_URL,
    launchOptions: launchOptions(),
    // Animations are drawn in software here. The tests of motion turn them back on.
    contextOptions: { reducedMotion: 'reduce' },
    // The offline tests allow it; the others would each download the whole course.
    serviceWorkers: 'block',
  },
});
