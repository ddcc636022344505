// Runs an Astro command, such as `build` or `dev`, on a Node that is new enough for it.
import { buildPackage } from '../bundles.ts';
import { astro } from '../tools.ts';

await buildPackage();
await astro(process.argv.slice(2));
