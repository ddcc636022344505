import { buildPackage } from '../bundles.ts';
import { astro } from '../tools.ts';

await buildPackage();
console.error('Building the course…');
await astro(['build']);
await import('./serve.ts');
