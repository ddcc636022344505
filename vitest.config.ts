import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{loop,library,grader,site,scripts,content}/**/*.test.ts'],
    // The CLI and the fresh realms run from the bundles in dist/.
    globalSetup: ['scripts/build-for-tests.ts'],
    // Only a hang should fail a test, never a slow machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
