import { defineConfig } from 'vitest/config';

// Only a hang should fail a test, never a slow machine.
const timeouts = { testTimeout: 300_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    // The CLI and the fresh realms run from the bundles in dist/.
    globalSetup: ['scripts/build-for-tests.ts'],
    // The default leaves a core idle, which on two is half the machine.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          ...timeouts,
          name: 'loop',
          include: ['{loop,library,content}/**/*.test.ts'],
          // A run leaves nothing behind, so these files can share one loaded and optimised loop.
          isolate: false,
          // A search makes much short-lived garbage, and the other cores are busy with other tests.
          execArgv: [
            '--min-semi-space-size=32',
            '--max-semi-space-size=32',
            '--single-threaded-gc',
          ],
        },
      },
      { test: { ...timeouts, name: 'rest', include: ['{grader,site,scripts}/**/*.test.ts'] } },
    ],
  },
});
