import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { SERVICE_WORKER, writeHostFiles } from './host-files.ts';

/** Registers the service worker on every built page, and writes it once the site is complete. */
export function offline(base: string): AstroIntegration {
  const register = `navigator.serviceWorker?.register(${JSON.stringify(base + SERVICE_WORKER)}).catch(() => {})`;
  return {
    name: 'looplab-offline',
    hooks: {
      'astro:config:setup': ({ command, injectScript }) => {
        if (command === 'build')
          injectScript('head-inline', `addEventListener('load', () => ${register})`);
      },
      'astro:build:done': ({ dir }) => writeHostFiles(fileURLToPath(dir)),
    },
  };
}
