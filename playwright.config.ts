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
  use: {
    baseURL: process.env.LOOPLAB_TEST_URL,
    launchOptions: launchOptions(),
    // The offline tests allow it; the others would each download the whole course.
    serviceWorkers: 'block',
  },
});
