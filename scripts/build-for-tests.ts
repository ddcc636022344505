import { buildPackage } from './bundles.ts';

export async function setup(): Promise<void> {
  await buildPackage();
}
