import type { DraftContent } from '../drafts/draft.ts';
import type { LoopSandbox } from './loop-sandbox.ts';
import { keep, keptText } from './resume-store.ts';

interface Resumed {
  readonly work: DraftContent;
  /** Whether this is the sandbox that asked for WebContainer. */
  readonly asked: boolean;
}

const sandboxes = (): LoopSandbox[] => [...document.querySelectorAll<LoopSandbox>('loop-sandbox')];

const resumed: readonly Resumed[] | undefined = keptText ? JSON.parse(keptText) : undefined;

/** On a host that sends no isolation headers, the service worker adds them to the next load. */
export async function canIsolateByReloading(): Promise<boolean> {
  if (crossOriginIsolated || resumed) return false;
  return Boolean(await navigator.serviceWorker?.getRegistration());
}

export async function reloadAndResume(asker: HTMLElement): Promise<void> {
  await navigator.serviceWorker.ready;
  const states = sandboxes().map(
    (sandbox): Resumed => ({ work: sandbox.form.read(), asked: sandbox === asker }),
  );
  keep(JSON.stringify(states));
  location.reload();
}

export function resumedState(sandbox: HTMLElement): Resumed | undefined {
  return resumed?.[sandboxes().indexOf(sandbox as LoopSandbox)];
}
