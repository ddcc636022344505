import { resolve } from 'node:path';
import { z } from 'zod';

const Environment = z.object({
  LOOPLAB_SITE_URL: z.url({ protocol: /^https?$/ }).optional(),
  LOOPLAB_BASE: z.string().optional(),
  LOOPLAB_OUT: z.string().default('build'),
  LOOPLAB_RUNTIME: z.enum(['worker', 'webcontainer']).default('worker'),
  LOOPLAB_WEBCONTAINER_KEY: z.string().optional(),
});

/** The site's settings, from the environment of the build. An empty variable counts as unset. */
function readSettings(env: NodeJS.ProcessEnv) {
  const parsed = Environment.safeParse(
    Object.fromEntries(Object.entries(env).filter(([, value]) => value)),
  );
  if (!parsed.success) {
    console.error(
      `A site setting is wrong; see docs/deployment.md.\n${z.prettifyError(parsed.error)}`,
    );
    process.exit(2);
  }
  const { data } = parsed;
  const address = data.LOOPLAB_SITE_URL ? new URL(data.LOOPLAB_SITE_URL) : undefined;
  return {
    origin: address?.origin,
    /** Starts and ends with a slash. */
    base: `/${data.LOOPLAB_BASE ?? address?.pathname ?? ''}/`.replace(/\/+/g, '/'),
    outDir: resolve(data.LOOPLAB_OUT),
    runtime: data.LOOPLAB_RUNTIME,
    webContainerKey: data.LOOPLAB_WEBCONTAINER_KEY,
  };
}

export const settings = readSettings(process.env);
