// Every check, cheapest first. The first failure ends the run.
import which from 'which';
import { buildPackage } from '../bundles.ts';
import { installChromium } from '../chromium.ts';
import { installIfRootOnDebian } from '../debian.ts';
import { installFirefox } from '../firefox.ts';
import { run } from '../run.js';
import { astro, binOf } from '../tools.ts';

const node = (...args: string[]): Promise<void> => run(process.execPath, args);

const asked = process.argv.slice(2);
const isAsked = (step: string): boolean => asked.length === 0 || asked.includes(step);

const steps: Record<string, () => Promise<void>> = {
  async lint() {
    await node(binOf('@biomejs/biome', 'biome'), 'check', '--error-on-warnings', '.');
    await node('--import', 'tsx', 'scripts/layers/main.ts');
  },
  types: () => node(binOf('typescript', 'tsc')),
  site: () => astro(['build']),
  async 'site-types'() {
    // A build has written the types of the content already.
    await astro([
      'check',
      '--tsconfig',
      'site/tsconfig.json',
      ...(isAsked('site') ? ['--noSync'] : []),
    ]);
    await node(binOf('typescript', 'tsc'), '--project', 'site/offline');
  },
  async unit() {
    // Without it, the tests of the box's network and signal walls are skipped.
    if (!which.sync('bwrap', { nothrow: true })) await installIfRootOnDebian('bubblewrap');
    await node(binOf('vitest', 'vitest'), 'run');
  },
  verify: () => node('dist/looplab.js', 'verify'),
  async browser() {
    await installChromium();
    await installFirefox();
    await node(binOf('@playwright/test', 'playwright'), 'test');
  },
};

const unknown = asked.find((name) => !Object.hasOwn(steps, name));
if (unknown) {
  console.error(`There is no step "${unknown}". Choose from ${Object.keys(steps).join(', ')}.`);
  process.exit(2);
}

await buildPackage();
for (const [name, step] of Object.entries(steps)) {
  if (!isAsked(name)) continue;
  console.log(`\n== ${name}`);
  await step();
}
