/** Logs every timer, immediate, tick, request and handle, and each time that Node calls one back. */
import type { Started } from '../log-line.ts';
import { type AsyncHook, addQuietHook, executionAsyncResource } from './internals.ts';
import { frames } from './stack.ts';
import { guarded, type TraceLog } from './trace-log.ts';

interface Resource {
  readonly _onTimeout?: unknown;
  readonly _onImmediate?: unknown;
  readonly callback?: unknown;
  readonly _idleTimeout?: number;
  readonly _repeat?: number | null;
  readonly _destroyed?: boolean;
  /** A socket that an HTTP agent uses again is announced inside a wrapper. */
  readonly handle?: Resource;
  hasRef?(): boolean;
  ref?(): void;
  unref?(): void;
  getpeername?(into: object): number;
}

/** Node calls these from JavaScript, out of its own queues. */
const QUEUED = new Set(['Timeout', 'Immediate', 'TickObject', 'Microtask']);
/** Up to so many timers and immediates are looked over after every callback. */
const LOOKED_OVER = 100;

const { nodeTiming } = performance as { nodeTiming?: { uvMetricsInfo?: { loopCount: number } } };

export const pollsSoFar = (): number | undefined => nodeTiming?.uvMetricsInfo?.loopCount;

export function nameOf(callback: unknown): string | undefined {
  if (typeof callback !== 'function') return undefined;
  const name: unknown = Object.getOwnPropertyDescriptor(callback, 'name')?.value;
  return typeof name === 'string' ? name.slice(0, 100) : undefined;
}

/** Only a handle that has finished closing cannot be made to keep the loop alive. */
function isClosed(handle: Resource): boolean {
  if (!handle.hasRef || !handle.ref || !handle.unref || handle.hasRef()) return false;
  handle.ref();
  const isOpen = handle.hasRef();
  handle.unref();
  return !isOpen;
}

export function logCallbacks(log: TraceLog, lookForOutput: () => void) {
  const made = new Map<number, { readonly type: string; readonly trigger: number }>();
  const sockets = new Map<number, WeakRef<Resource>>();
  const clearable = new Map<number, Resource>();
  let sinceLook = 0;

  function stateOf(id: number): Started['state'] {
    const { type, trigger = 0 } = made.get(id) ?? {};
    if (type === 'TCPCONNECTWRAP')
      return sockets.get(trigger)?.deref()?.getpeername?.({}) === 0 ? 'connected' : undefined;
    const resource: Resource = executionAsyncResource();
    return isClosed(resource.handle ?? resource) ? 'closed' : undefined;
  }

  /** Node tells of a cleared timer only through a destroy hook, which adds work to the loop. */
  function lookForCleared(): void {
    if (++sinceLook * LOOKED_OVER < clearable.size) return;
    sinceLook = 0;
    for (const [id, { _destroyed }] of clearable) {
      if (!_destroyed) continue;
      clearable.delete(id);
      log.write({ is: 'cleared', id });
    }
  }

  const hook: AsyncHook = {
    init: guarded(log, (id, type, trigger, resource: Resource) => {
      if (type === 'PROMISE') return;
      if (type === 'TCPWRAP') sockets.set(id, new WeakRef(resource.handle ?? resource));
      if (type === 'Timeout' || type === 'Immediate') clearable.set(id, resource);
      const details = QUEUED.has(type)
        ? {
            name: nameOf(resource._onTimeout ?? resource._onImmediate ?? resource.callback),
            delay: resource._idleTimeout,
            repeats: Boolean(resource._repeat) || undefined,
          }
        : { parent: trigger };
      log.writeWithSite({ is: 'made', id, type, ...details });
      made.set(id, { type, trigger });
    }),
    before: guarded(log, (id) => {
      const type = made.get(id)?.type;
      // Promises come here too once the program has a hook of its own.
      if (type === undefined) return;
      const isQueued = QUEUED.has(type);
      // With JavaScript beneath it, this is a plain call within a callback, and not one of the loop's.
      if (!isQueued && frames().length > 0) return;
      if (type === 'Immediate') clearable.delete(id);
      lookForCleared();
      lookForOutput();
      const state = isQueued ? undefined : stateOf(id);
      log.started({ is: 'started', id, polls: pollsSoFar(), state });
    }),
    after: guarded(log, (id) => {
      lookForCleared();
      log.finished(id);
    }),
  };
  return { hook, unhooked: addQuietHook(hook) };
}
