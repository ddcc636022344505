/** Logs promises and `queueMicrotask` callbacks, and leaves no mark on either. */
import { intercept } from '../../preload/wrap.ts';
import { nameOf } from './callbacks.ts';
import { internalBinding, promiseHooks } from './internals.ts';
import { type Frame, frames } from './stack.ts';
import { guarded, type TraceLog } from './trace-log.ts';

/** `then` on a subclass calls the program's constructor, which is not the line that asked. */
function withoutSubclass(stack: Frame[]): Frame[] {
  const caller = stack.findIndex((frame) => !frame.isConstructor());
  return caller > 0 && !stack[caller]?.getFileName() ? stack.slice(caller) : stack;
}

export function logMicrotasks(log: TraceLog, unhooked: (call: () => void) => void): void {
  const ids = new WeakMap<object, number>();
  let lastId = 0;
  const idOf = (promise: object): number => {
    if (!ids.has(promise)) ids.set(promise, --lastId);
    return ids.get(promise) as number;
  };
  const start = guarded(log, (id: number) => log.started({ is: 'started', id }));
  const finish = guarded(log, (id: number) => log.finished(id));

  promiseHooks.createHook({
    init: guarded(log, (promise, followed) => {
      const parent = followed && idOf(followed);
      log.writeWithSite(
        { is: 'made', id: idOf(promise), type: 'PROMISE', parent },
        withoutSubclass(frames()),
      );
    }),
    settled: guarded(log, (promise) => {
      const fact = { is: 'settled', id: idOf(promise) } as const;
      if (log.isInCallback) log.write(fact);
      else log.writeWithSite(fact);
    }),
    before: guarded(log, (promise) => start(idOf(promise))),
    after: guarded(log, (promise) => finish(idOf(promise))),
  });

  // Under a hook, Node 24 would wrap the callback in frames that show in a stack trace. A marker on
  // either side of it in the queue tells as much.
  const { enqueueMicrotask } = internalBinding('task_queue');
  const logMade = guarded(log, (id: number, callback: unknown) =>
    log.writeWithSite({ is: 'made', id, type: 'queueMicrotask', name: nameOf(callback) }),
  );
  intercept(globalThis, 'queueMicrotask', (original, self, args) => {
    if (typeof args[0] !== 'function' || log.isFull) return original.apply(self, args);
    const id = --lastId;
    logMade(id, args[0]);
    enqueueMicrotask?.(() => start(id));
    unhooked(() => original.apply(self, args));
    return enqueueMicrotask?.(() => finish(id));
  });
}
