// Every check, the quick ones first. The first failure ends the run.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import manifest from '../../package.json' with { type: 'json' };
import { buildPackage } from '../bundles.ts';
import { installIfRootOnDebian } from '../debian.ts';
import { type Command, root, run } from '../run.js';
import { runSteps, type Step } from '../run-steps.ts';
import { TEST_FLAGS } from '../test-flags.ts';
import { astroCommand, binOf } from '../tools.ts';

const asked = process.argv.slice(2);
const isAsked = (step: string): boolean => asked.length === 0 || asked.includes(step);

const runsBothSuites = isAsked('unit') && isAsked('browser');
/** The two suites run side by side. With more workers than cores, each takes a quarter longer. */
const workers = runsBothSuites ? '50%' : '100%';

// Node reads all the extra certificates each time that it starts, and no check needs one.
const env = { NODE_EXTRA_CA_CERTS: undefined, LOOPLAB_BUILT: '1' };
const node = (...args: string[]): Command => [process.execPath, [...TEST_FLAGS, ...args], env];
const tsc = (project: string): Command =>
  node(binOf('typescript-native', 'tsc'), '--project', project);

const steps: Step[] = [
  {
    name: 'lint',
    commands: () => [
      node(binOf('@biomejs/biome', 'biome'), 'check', '--error-on-warnings', '.'),
      node('--import', 'tsx', 'scripts/layers/main.ts'),
    ],
  },
  { name: 'site', commands: async () => [await astroCommand(['build'], env)] },
  { name: 'types', commands: () => [tsc('.')] },
  {
    name: 'site-types',
    after: 'site',
    async commands() {
      // A build has written the types of the content already.
      const sync = isAsked('site') ? ['--noSync'] : [];
      const check = ['check', '--tsconfig', 'site/tsconfig.astro.json', ...sync];
      return [await astroCommand(check, env), tsc('site'), tsc('site/offline')];
    },
  },
  {
    name: 'unit',
    commands: () =>
      bubblewrap.then(() => [node(binOf('vitest', 'vitest'), 'run', `--maxWorkers=${workers}`)]),
  },
  {
    name: 'browser',
    // One of its tests builds the site again, which rewrites the types that are being checked.
    after: isAsked('site-types') ? 'site-types' : 'site',
    commands: () =>
      browsers.then(() => [
        node(binOf('@playwright/test', 'playwright'), 'test', `--workers=${workers}`),
      ]),
  },
  { name: 'verify', commands: () => bubblewrap.then(() => [node('dist/looplab.js', 'verify')]) },
];

const names = steps.map(({ name }) => name);
const unknown = asked.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no step "${unknown}". Choose from ${names.join(', ')}.`);
  process.exit(2);
}

/** Without it, the tests of the box's network and signal walls are skipped. */
async function installBubblewrap(): Promise<void> {
  if (isAsked('unit') && !which.sync('bwrap', { nothrow: true }))
    await installIfRootOnDebian('bubblewrap');
}

async function installBrowsers(): Promise<void> {
  if (!isAsked('browser')) return;
  await (await import('../chromium.ts')).installChromium();
  await (await import('../firefox.ts')).installFirefox();
}

// These go on while the first steps run, one after the other, since apt takes a lock.
const bubblewrap = installBubblewrap();
const browsers = bubblewrap.then(installBrowsers);

/** Packing builds dist/ too, and the two steps that install the package can share the tarball. */
async function build(): Promise<void> {
  const npm = process.env.npm_execpath;
  if (!(npm && runsBothSuites)) return void (await buildPackage());
  const folder = join(root, '.cache');
  mkdirSync(folder, { recursive: true });
  await run(...node(npm, 'pack', '--loglevel=error', '--pack-destination', folder));
  process.env.LOOPLAB_TARBALL = join(folder, `${manifest.name}-${manifest.version}.tgz`);
}

await build();
process.exitCode = await runSteps(
  steps.filter(({ name }) => isAsked(name)),
  process.stdout,
);
