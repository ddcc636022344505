// Every check, cheapest first. The first failure ends the run.
import which from 'which';
import { buildPackage } from '../bundles.ts';
import { installChromium } from '../chromium.ts';
import { installIfRootOnDebian } from '../debian.ts';
import { installFirefox } from '../firefox.ts';
import { run } from '../run.js';
import { astro, binOf } from '../tools.ts';

const node = (...args: string[]): Promise<void> => run(process.execPath, args);

const steps: Record<string, () => Promise<void>> = {
  async lint() {
    await node(binOf('@biomejs/biome', 'biome'), 'check', '--error-on-warnings', '.');
    await node('--import', 'tsx', 'scripts/layers/main.ts');
  },
  types: () => node(binOf('typescript', 'tsc')),
  async 'site-types'() {
    await astro(['check', '--tsconfig', 'site/tsconfig.json']);
    await node(binOf('typescript', 'tsc'), '--project', 'site/offline');
  },
  async unit() {
    // Without it, the tests of the box's network and signal walls are skipped.
    if (!which.sync('bwrap', { nothrow: true })) await installIfRootOnDebian('bubblewrap');
    await node(binOf('vitest', 'vitest'), 'run');
  },
  verify: () => node('dist/looplab.js', 'verify'),
  site: () => astro(['build']),
  async browser() {
    await installChromium();
    await installFirefox();
    await node(binOf('@playwright/test', 'playwright'), 'test');
  },
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(steps, name));
if (unknown) {
  console.error(`There is no step "${unknown}". Choose from ${Object.keys(steps).join(', ')}.`);
  process.exit(2);
}

await buildPackage();
for (const [name, step] of Object.entries(steps)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n== ${name}`);
  await step();
}
