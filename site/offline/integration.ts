import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { writeHostFiles } from './host-files.ts';

/** Writes the service worker once the site is complete. */
export function offline(): AstroIntegration {
  return {
    name: 'looplab-offline',
    hooks: { 'astro:build:done': ({ dir }) => writeHostFiles(fileURLToPath(dir)) },
  };
}
