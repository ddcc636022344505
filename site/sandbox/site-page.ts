import { settings } from '../config/settings.ts';
import type { SandboxPage } from './markup/sandbox.ts';

/** A page of our own site, while that is built. */
export const sitePage = ({ pathname }: URL): SandboxPage => ({
  path: pathname,
  container: { runner: settings.runtime, key: settings.webContainerKey },
});
