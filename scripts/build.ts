import { buildPackage } from './bundles.ts';

await buildPackage();
