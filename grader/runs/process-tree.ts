import { type ChildProcess, spawnSync } from 'node:child_process';

const WINDOWS = process.platform === 'win32';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** On Unix a detached child leads a process group, which can be ended as one. */
export const AS_TREE = { detached: !WINDOWS, windowsHide: true } as const;

/** Ends a child that was spawned `AS_TREE`, and whatever it started. */
export function endTree(child: ChildProcess): void {
  if (child.pid === undefined) return;
  if (WINDOWS) {
    // Windows reuses ids at once, and a Node that has ended took its own children with it.
    if (child.exitCode !== null || child.signalCode !== null) return;
    spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], {
      stdio: 'ignore',
      windowsHide: true,
    });
    child.kill();
    return;
  }
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch {
    // The group is already empty.
  }
}

const cleanUps = new Set<() => void>();

function cleanUpAll(): void {
  for (const cleanUp of [...cleanUps].reverse()) cleanUp();
}

function interrupted(signal: NodeJS.Signals): void {
  cleanUpAll();
  listen('off');
  // Windows cannot raise SIGHUP, which there means that the console was closed.
  process.kill(process.pid, WINDOWS ? 'SIGTERM' : signal);
}

function listen(method: 'on' | 'off'): void {
  process[method]('exit', cleanUpAll);
  for (const signal of SIGNALS) process[method](signal, interrupted);
}

/** Cleans up after `work`, even on Ctrl+C, which never reaches a detached child. */
export async function withCleanUp<T>(cleanUp: () => void, work: () => Promise<T>): Promise<T> {
  if (cleanUps.size === 0) listen('on');
  cleanUps.add(cleanUp);
  try {
    return await work();
  } finally {
    cleanUps.delete(cleanUp);
    if (cleanUps.size === 0) listen('off');
    cleanUp();
  }
}
