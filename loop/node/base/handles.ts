/** What sockets and message ports share: the way they enter JavaScript. */
import type { Queue } from '../../core/trace.ts';
import type { NativeCallback, NodeRuntime } from './runtime.ts';

export function inContext<Result>(
  runtime: NodeRuntime,
  context: unknown,
  body: () => Result,
): Result {
  const outer = runtime.asyncContext;
  runtime.asyncContext = context;
  try {
    return body();
  } finally {
    runtime.asyncContext = outer;
  }
}

/** A callback that a handle may make any number of times, in the context that opened the handle. */
export class HandleCallback {
  private announced: { readonly callback: NativeCallback; readonly queue: Queue } | undefined;
  private readonly runtime: NodeRuntime;
  private readonly api: string;
  private readonly owner: { readonly asyncContext: unknown };

  constructor(runtime: NodeRuntime, api: string, owner = { asyncContext: runtime.asyncContext }) {
    this.runtime = runtime;
    this.api = api;
    this.owner = owner;
  }

  /** Shows in the trace that the next call is waited for. */
  announce(queue: Queue): NativeCallback {
    if (this.announced?.queue === queue) return this.announced.callback;
    this.withdraw();
    const callback = this.runtime.expect({ queue, api: this.api, name: '' });
    this.announced = { callback, queue };
    return callback;
  }

  withdraw(): void {
    this.announced?.callback.cancel();
    this.announced = undefined;
  }

  /** Says whether nothing threw. The phase may not be the one announced, as for a cancelled write. */
  run(body: () => void): boolean {
    const { phase } = this.runtime.loop.observer;
    const callback = this.announce(phase === 'pending' || phase === 'close' ? phase : 'poll');
    this.announced = undefined;
    return callback.run(() => {
      this.runtime.asyncContext = this.owner.asyncContext;
      body();
    });
  }
}

/** Announces a callback that libuv makes once, and returns what libuv should call. */
export function expectOnce<Args extends unknown[]>(
  callback: HandleCallback,
  queue: Queue,
  body: (...args: Args) => void,
): (...args: Args) => void {
  callback.announce(queue);
  return (...args) => callback.run(() => body(...args));
}
