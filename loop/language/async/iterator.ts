/** Getting an async iterator from a value, which may have only a synchronous one. */

import {
  ASYNC_ITERATOR,
  apply,
  type Bag,
  type Callable,
  callable,
  ITERATOR,
  isObject,
  methodOf,
  shown,
} from '../base/values.ts';
import type { Promises } from '../promise/promises.ts';
import type { PromiseRecord } from '../promise/record.ts';
import type { Resumption } from './signal.ts';

export interface IteratorRecord {
  readonly iterator: Bag;
  readonly next: unknown;
}

/** https://tc39.es/ecma262/#sec-getiterator. `text` is how the program wrote the value. */
export function getAsyncIterator(promises: Promises, value: unknown, text: string): IteratorRecord {
  const source = findAsyncIterator(promises, value);
  if (source === undefined) throw new TypeError(`${text} is not async iterable`);
  return source;
}

export function findAsyncIterator(promises: Promises, value: unknown): IteratorRecord | undefined {
  const asyncMethod = methodOf(value, ASYNC_ITERATOR);
  if (asyncMethod !== undefined) return iteratorFrom(value, asyncMethod, 'Symbol.asyncIterator');
  const method = methodOf(value, ITERATOR);
  return method && asyncFromSync(promises, iteratorFrom(value, method, 'Symbol.iterator'));
}

function iteratorFrom(value: unknown, method: Callable, key: string): IteratorRecord {
  const iterator = apply(method, value, []);
  if (!isObject(iterator)) throw new TypeError(`Result of the ${key} method is not an object`);
  return { iterator, next: iterator.next };
}

export function iteratorResult(result: unknown): Bag {
  if (isObject(result)) return result;
  throw new TypeError(`Iterator result ${shown(result)} is not an object`);
}

export function missingThrowMethod(): TypeError {
  return new TypeError("The iterator does not provide a 'throw' method");
}

/** https://tc39.es/ecma262/#sec-createasyncfromsynciterator */
function asyncFromSync(promises: Promises, { iterator, next }: IteratorRecord): IteratorRecord {
  const { closesSyncIterators } = promises.host.switches;

  function close(): void {
    const method = methodOf(iterator, 'return');
    if (method !== undefined) iteratorResult(apply(method, iterator, []));
  }

  function closeAndThrow(error: unknown): never {
    try {
      close();
    } catch (ignored) {
      promises.caught(ignored);
    }
    throw error;
  }

  /** https://tc39.es/ecma262/#sec-asyncfromsynciteratorcontinuation */
  function unwrap(step: Bag, how: Resumption, result: PromiseRecord): void {
    const done = Boolean(step.done);
    const { value } = step;
    const onRejected = closesSyncIterators && !done && how !== 'return' ? closeAndThrow : undefined;
    let wrapper: PromiseRecord;
    try {
      wrapper = promises.awaitable(value);
    } catch (error) {
      onRejected?.(promises.caught(error));
      throw error;
    }
    const onFulfilled = (settled: unknown): object => ({ value: settled, done });
    promises.react(wrapper, onFulfilled, onRejected, result, promises.stack?.origin('for await'));
  }

  function forward(how: Resumption, args: unknown[]): object {
    const result = promises.create();
    try {
      const method = how === 'next' ? callable(next) : methodOf(iterator, how);
      if (method !== undefined) {
        unwrap(iteratorResult(apply(method, iterator, args)), how, result);
      } else if (how === 'return') {
        promises.resolve(result, { value: args[0], done: true });
      } else if (closesSyncIterators) {
        close();
        throw missingThrowMethod();
      } else {
        throw args[0];
      }
    } catch (error) {
      promises.reject(result, promises.caught(error));
    }
    return result.promise;
  }

  return {
    iterator: {
      return: (...args: unknown[]) => forward('return', args),
      throw: (...args: unknown[]) => forward('throw', args),
    },
    next: (...args: unknown[]) => forward('next', args),
  };
}
