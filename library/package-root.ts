import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** The installed package or the checkout, found alike from the source and from the bundles. */
export const packageRoot: string = dirname(
  createRequire(import.meta.url).resolve('looplab/package.json'),
);
