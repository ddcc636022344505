/** `events.once` and `events.on`, which turn events into promises. */
import type { Async } from '../../../language/index.ts';
import type { Callback } from '../../base/callback.ts';
import type { Emitter, EventName } from '../../base/emitter-api.ts';
import {
  abortError,
  invalidArgType,
  validateAbortSignal,
  validateObject,
} from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';

export type Source = Emitter | EventTarget;

export interface WaitOptions {
  readonly signal?: AbortSignal;
  /** Events that end the iteration. */
  readonly close?: readonly EventName[];
  readonly highWaterMark?: number;
}

function isEmitter(source: Source): source is Emitter {
  return typeof (source as Partial<Emitter>).on === 'function';
}

/** Adds a listener to either kind of source, and returns what removes it. */
export function listen(source: Source, name: EventName, callback: Callback, once = false) {
  if (isEmitter(source)) {
    source[once ? 'once' : 'on'](name, callback);
    return (): void => void source.removeListener(name, callback);
  }
  if (typeof source.addEventListener !== 'function') {
    throw invalidArgType('emitter', 'EventEmitter', source);
  }
  const listener = callback as () => void;
  source.addEventListener(name as string, listener, { once });
  return (): void => source.removeEventListener(name as string, listener);
}

function checkOptions(options: WaitOptions): void {
  validateObject(options, 'options');
  validateAbortSignal(options.signal, 'options.signal');
  if (options.signal?.aborted) throw abortError(options.signal);
}

/** Listens for an event, for `error` and for the signal. Returns what removes all three. */
function subscribe(
  source: Source,
  name: EventName,
  { signal }: WaitOptions,
  handlers: { event(args: unknown[]): void; error(error: unknown): void; once: boolean },
): (() => void)[] {
  const { event, error, once } = handlers;
  const removers = [listen(source, name, (...args: unknown[]) => event(args), once)];
  if (name !== 'error' && isEmitter(source)) removers.push(listen(source, 'error', error, once));
  if (signal) removers.push(listen(signal, 'abort', () => error(abortError(signal)), true));
  return removers;
}

export function waitForEvent(
  { language }: NodeRuntime,
  source: Source,
  name: EventName,
  options: WaitOptions,
): Promise<unknown> {
  return language.asyncFunction(function* (): Async<unknown> {
    checkOptions(options);
    return new language.Promise((resolve, reject) => {
      const thenStop = (settle: (value: unknown) => void) => (value: unknown) => {
        for (const remove of removers) remove();
        settle(value);
      };
      const handlers = { event: thenStop(resolve), error: thenStop(reject), once: true };
      const removers = subscribe(source, name, options, handlers);
    });
  })();
}

export function iterateEvents(
  runtime: NodeRuntime,
  source: Source,
  name: EventName,
  options: WaitOptions,
): AsyncIterableIterator<unknown> {
  checkOptions(options);
  if (options.highWaterMark !== undefined) runtime.unmodelled('events.on with a highWaterMark');
  const { Promise: LoopPromise } = runtime.language;
  const unread: unknown[][] = [];
  const readers: { resolve(step: IteratorResult<unknown>): void; reject(why: unknown): void }[] =
    [];
  let failure: unknown;
  let closed = false;

  function close(): Promise<IteratorResult<unknown>> {
    for (const remove of removers.splice(0).reverse()) remove();
    closed = true;
    const end = { value: undefined, done: true } as const;
    for (const reader of readers.splice(0)) reader.resolve(end);
    return LoopPromise.resolve(end);
  }

  function error(reason: unknown): void {
    const reader = readers.shift();
    if (reader) reader.reject(reason);
    else failure = reason;
    close();
  }

  function event(value: unknown[]): void {
    const reader = readers.shift();
    if (reader) reader.resolve({ value, done: false });
    else unread.push(value);
  }

  const removers = subscribe(source, name, options, { event, error, once: false });
  for (const ending of options.close ?? []) removers.push(listen(source, ending, close));

  return {
    next() {
      if (unread.length > 0) return LoopPromise.resolve({ value: unread.shift(), done: false });
      if (failure) {
        const rejected = LoopPromise.reject(failure);
        failure = undefined;
        return rejected;
      }
      if (closed) return close();
      return new LoopPromise((resolve, reject) => readers.push({ resolve, reject }));
    },
    return: close,
    throw: error as AsyncIterator<unknown>['throw'],
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
