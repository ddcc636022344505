/** Finds each trip to the pool for files, crypto, zlib and lookups, at the point where Node hands it to libuv. */
import type { HeldJob } from './held-jobs.ts';
import { type Around, intercept } from './wrap.ts';

type Binding = Record<string, unknown>;
type Submit = (job: HeldJob) => unknown;

/** Jobs may be held only if all are counted, so either every kind is intercepted or none is. */
export function interceptJobs(submit: Submit): void {
  const [fs, crypto, zlib, dns] = ['fs', 'crypto', 'zlib', 'cares_wrap'].map(internalBinding);
  if (!fs || !crypto?.PBKDF2Job || !zlib || !dns) return;
  interceptFiles(fs, submit);
  interceptJobClasses(fs, submit);
  interceptJobClasses(crypto, submit);
  interceptZlib(zlib, submit);
  for (const name of ['getaddrinfo', 'getnameinfo']) {
    intercept(dns, name, (original, self, args) => {
      const job = callbackJob(() => original.apply(self, args), args[0], 'oncomplete');
      return submit({ ...job, slow: true });
    });
  }
}

function interceptFiles(fs: Binding, submit: Submit): void {
  const request: Around = (original, self, args) => {
    const call = (): unknown => original.apply(self, args);
    // The request is not always last: on Node 24, `stat` takes an option after it.
    if (fs.kUsePromises && args.includes(fs.kUsePromises)) return submit(promiseJob(call));
    const { FSReqCallback } = fs;
    const pending = args.find(
      (arg) => typeof FSReqCallback === 'function' && arg instanceof FSReqCallback,
    );
    return pending ? submit(callbackJob(call, pending, 'oncomplete')) : call();
  };
  for (const name of Object.keys(fs)) if (/^[a-z]/.test(name)) intercept(fs, name, request);
  intercept(prototypeOf(fs.FileHandle), 'close', (original, self) =>
    submit(promiseJob(() => original.call(self))),
  );
}

function interceptJobClasses(binding: Binding, submit: Submit): void {
  const run: Around = (original, self, args) => {
    const call = (): unknown => original.apply(self, args);
    return 'ondone' in Object(self) ? submit(callbackJob(call, self, 'ondone')) : call();
  };
  for (const name of Object.keys(binding)) {
    if (name.endsWith('Job')) intercept(prototypeOf(binding[name]), 'run', run);
  }
}

/** A zlib handle is given one callback for all its writes, and has one write under way at most. */
function interceptZlib(zlib: Binding, submit: Submit): void {
  const writes = new WeakMap<object, () => void>();
  for (const prototype of Object.values(zlib).map(prototypeOf)) {
    intercept(prototype, 'init', (original, handle, args) => {
      for (const index of args.keys()) {
        intercept(args, String(index), (written, self, results) => {
          writes.get(handle as object)?.();
          return written.apply(self, results);
        });
      }
      return original.apply(handle, args);
    });
    intercept(prototype, 'write', (original, handle, args) =>
      submit({
        placeholder: () => undefined,
        start(delivered) {
          writes.set(handle as object, delivered);
          return original.apply(handle, args);
        },
      }),
    );
  }
}

function callbackJob(call: () => unknown, request: unknown, callback: string): HeldJob {
  return {
    placeholder: () => undefined,
    start(delivered) {
      intercept(request, callback, (original, self, args) => {
        delivered();
        return original.apply(self, args);
      });
      return call();
    },
  };
}

/** Our reaction runs first in a drain that libuv starts with empty queues, so it overtakes nothing. */
function promiseJob(call: () => unknown): HeldJob {
  let settle: [(value: unknown) => void, (reason: unknown) => void] | undefined;
  return {
    placeholder: () =>
      new Promise((resolve, reject) => {
        settle = [resolve, reject];
      }),
    start(delivered) {
      const promise = call() as Promise<unknown>;
      promise.then(delivered, delivered);
      if (settle) promise.then(...settle);
      return promise;
    },
  };
}

const prototypeOf = (type: unknown): unknown =>
  typeof type === 'function' ? type.prototype : undefined;

/** Undefined where this Node keeps it out of reach; its jobs then run undisturbed. */
function internalBinding(name: string): Binding | undefined {
  const { emitWarning } = process;
  // The module warns of its own use, from a tick.
  process.emitWarning = () => {};
  try {
    return require('internal/test/binding').internalBinding(name);
  } catch {
    return undefined;
  } finally {
    process.emitWarning = emitWarning;
  }
}
