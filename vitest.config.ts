import { readdirSync, readFileSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';
import { LOOP_BUNDLE, LOOP_ENTRY } from './scripts/build-for-tests.ts';
import { TEST_FLAGS } from './scripts/test-flags.ts';

// Node reads the whole file each time that it starts, and no test reaches another machine.
delete process.env.NODE_EXTRA_CA_CERTS;

const testsIn = (...folders: string[]): string[] =>
  folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.test.ts'))
      .map((name) => `${folder}/${name.replaceAll(sep, '/')}`),
  );

/** A mock takes effect only on modules that are not loaded yet, and must not outlive its file. */
const mocking = testsIn('grader', 'site', 'scripts').filter((path) =>
  /\bvi\.(mock|doMock)\(/.test(readFileSync(path, 'utf8')),
);

/** Vitest turns each use of an import into a call, so tests get the loop's entry as one plain module. */
const bundledLoop: Plugin = {
  name: 'bundled-loop',
  enforce: 'pre',
  resolveId: (id, importer = '') =>
    resolve(importer, '..', id) === LOOP_ENTRY ? LOOP_BUNDLE : null,
};

const common = {
  // Only a hang should fail a test, never a slow machine.
  testTimeout: 300_000,
  hookTimeout: 300_000,
  // Files share their loaded and optimised modules, and the process that runs the CLI.
  isolate: false,
  unstubEnvs: true,
  unstubGlobals: true,
  execArgv: [...TEST_FLAGS],
  server: { deps: { external: [/loop-for-tests/] } },
};

export default defineConfig({
  test: {
    // The CLI and the fresh realms run from the bundles in dist/.
    globalSetup: ['scripts/build-for-tests.ts'],
    // The default leaves a core idle, which on two is half the machine.
    maxWorkers: '100%',
    projects: [
      {
        plugins: [bundledLoop],
        test: {
          ...common,
          name: 'loop',
          include: ['{loop,library,content}/**/*.test.ts'],
        },
      },
      {
        plugins: [bundledLoop],
        test: {
          ...common,
          name: 'rest',
          include: ['{grader,site,scripts}/**/*.test.ts'],
          exclude: mocking,
        },
      },
      { test: { ...common, name: 'mocking', include: mocking, isolate: true } },
    ],
  },
});
