import { buildPackage } from './bundles.ts';

export const setup = buildPackage;
