import { existsSync } from 'node:fs';
import { serve } from '../../scripts/serve.ts';
import { settings } from '../config/settings.ts';

/** Serves the built site on a free port, which the test workers read from the environment. */
export default async function serveForTests() {
  if (!existsSync(settings.outDir)) throw new Error('Build the site first: npm run site:build');
  const port = Number(process.env.LOOPLAB_TEST_PORT ?? 0);
  const { url, close } = await serve({ folder: settings.outDir, base: settings.base, port });
  process.env.LOOPLAB_TEST_URL = url;
  return close;
}
