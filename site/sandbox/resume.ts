import type { LoopSandbox } from './loop-sandbox.ts';
import { RESUME_KEY } from './resume-key.ts';
import type { Setup } from './setup.ts';

export interface Resumed {
  readonly setup: Setup;
  /** Whether this is the sandbox that asked for WebContainer. */
  readonly asked: boolean;
}

const sandboxes = (): LoopSandbox[] => [...document.querySelectorAll<LoopSandbox>('loop-sandbox')];

const resumed: readonly Resumed[] | undefined = history.state?.[RESUME_KEY];
if (resumed) history.replaceState(null, '');

/** On a host that sends no isolation headers, the service worker adds them to the next load. */
export async function canIsolateByReloading(): Promise<boolean> {
  if (crossOriginIsolated || resumed) return false;
  return Boolean(await navigator.serviceWorker?.getRegistration());
}

export async function reloadAndResume(asker: HTMLElement): Promise<void> {
  await navigator.serviceWorker.ready;
  const states = sandboxes().map(
    async (sandbox): Promise<Resumed> => ({
      setup: (await sandbox.controller()).form.read(),
      asked: sandbox === asker,
    }),
  );
  history.replaceState({ [RESUME_KEY]: await Promise.all(states) }, '');
  location.reload();
}

export function resumedState(sandbox: HTMLElement): Resumed | undefined {
  return resumed?.[sandboxes().indexOf(sandbox as LoopSandbox)];
}
