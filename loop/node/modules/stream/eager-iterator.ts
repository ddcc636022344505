import type { NodeRuntime } from '../../base/runtime.ts';
import type { Readable, StreamModule } from './types.ts';

type Step = IteratorResult<unknown>;

/** A call of `next`, `return` or `throw`. It answers false if it must wait for the stream. */
type Request = () => boolean;

/**
 * Node 26's iterator over a readable. Earlier ones are async generators, which spend promise jobs
 * on each `yield`; this one answers with a settled promise whenever a chunk is already there.
 */
export function eagerIterator(
  runtime: NodeRuntime,
  { finished, ...stream }: StreamModule,
  source: Readable,
  options?: { readonly destroyOnReturn?: boolean },
): AsyncIterableIterator<unknown> {
  const { Promise: LoopPromise } = runtime.language;
  const requests: Request[] = [];
  let ending: { readonly error: unknown } | undefined;
  let stopWatching: (() => void) | undefined;
  let wake: (() => void) | undefined;
  let closed = false;

  const onReadable = (): void => wake?.();

  function watch(): () => void {
    source.on('readable', onReadable);
    return finished(source, { writable: false }, (error) => {
      ending = { error };
      onReadable();
    });
  }

  function close(): void {
    if (closed) return;
    closed = true;
    if (stopWatching === undefined) return;
    const wanted = ending?.error || options?.destroyOnReturn !== false;
    if (wanted && (ending === undefined || Reflect.get(source, '_readableState').autoDestroy)) {
      Reflect.get(stream, 'destroy')(source, null);
    } else {
      source.off('readable', onReadable);
      stopWatching();
    }
  }

  function serve(): void {
    while (requests[0]?.()) requests.shift();
    if (requests.length === 0) return;
    new LoopPromise<void>((resolve) => {
      wake = resolve;
    }).then(serve);
  }

  function ask(
    answer: (resolve: (step: Step) => void, reject: (error: unknown) => void) => boolean,
  ): Promise<Step> {
    return new LoopPromise((resolve, reject) => {
      if (requests.push(() => answer(resolve, reject)) === 1) serve();
    });
  }

  return {
    next: () =>
      ask((resolve, reject) => {
        if (!closed) stopWatching ??= watch();
        const value: unknown = closed || source.destroyed ? null : source.read();
        if (typeof (value as PromiseLike<unknown> | null)?.then === 'function') {
          runtime.unmodelled('iterating over a stream of promises');
        }
        if (value !== null) resolve({ done: false, value });
        else if (closed || ending) {
          const error = closed ? undefined : ending?.error;
          close();
          if (error) reject(error);
          else resolve({ done: true, value: undefined });
        } else return false;
        return true;
      }),
    return: (value) =>
      ask((resolve) => {
        close();
        resolve({ done: true, value });
        return true;
      }),
    throw: (error) =>
      ask((_resolve, reject) => {
        ending = { error };
        close();
        reject(error);
        return true;
      }),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
