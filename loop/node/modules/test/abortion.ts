import type { NodeRuntime } from '../../base/runtime.ts';
import { createAbort } from '../web/abort.ts';
import { testFailure } from './failure.ts';
import { createJobs } from './jobs.ts';

export interface TestStop {
  readonly promise: Promise<unknown>;
  dispose(): void;
}

/** A test's `AbortController`. The real one is dear to build, so it waits until `t.signal` is read. */
export class Abortion {
  aborted = false;
  private controller: { readonly signal: object; abort(): void } | undefined;
  private readonly waiting = new Set<() => void>();
  private readonly runtime: NodeRuntime;

  constructor(runtime: NodeRuntime) {
    this.runtime = runtime;
  }

  get signal(): object {
    this.controller ??= new (this.runtime.use(createAbort).AbortController)();
    if (this.aborted) this.controller.abort();
    return this.controller.signal;
  }

  abort(): void {
    this.aborted = true;
    for (const wake of this.waiting) wake();
    this.controller?.abort();
  }

  /** What a test's body races against: it settles on an abort, or after `timeout`. */
  stop(timeout: number | undefined): TestStop {
    const { language, timers } = this.runtime;
    const { promise, resolve } = this.runtime.use(createJobs).deferred();
    if (this.aborted) language.enqueueInternal(resolve);
    else this.waiting.add(resolve);
    if (timeout === undefined) return { promise, dispose: () => this.waiting.delete(resolve) };
    const testTimeout = (): void => resolve();
    const timer = timers.setTimeout(testTimeout, timeout).unref();
    return {
      promise: promise.then(() => {
        throw testFailure(`test timed out after ${timeout}ms`, 'testTimeoutFailure');
      }),
      dispose: () => {
        this.waiting.delete(resolve);
        timers.clearTimeout(timer);
      },
    };
  }
}
