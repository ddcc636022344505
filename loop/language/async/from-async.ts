import {
  apply,
  type Bag,
  type Callable,
  isCallable,
  isConstructor,
  shown,
} from '../base/values.ts';
import type { Promises } from '../promise/promises.ts';
import { AsyncLoop } from './for-await.ts';
import { callAsync } from './function.ts';
import { findAsyncIterator } from './iterator.ts';
import { type Async, awaited } from './signal.ts';

/** https://tc39.es/ecma262/#sec-array.fromasync */
export function createFromAsync(promises: Promises): Callable {
  function* collect(this: unknown, items: unknown, map: unknown, receiver: unknown): Async<Bag> {
    if (map !== undefined && !isCallable(map))
      throw new TypeError(`${shown(map)} is not a function`);
    const source = findAsyncIterator(promises, items);
    const arrayLike: Bag = Object(items);
    const size = source ? [] : [toLength(arrayLike.length)];
    const array: Bag = Reflect.construct(isConstructor(this) ? (this as Callable) : Array, size);
    let index = 0;
    function* add(item: unknown): Async<void> {
      const value = isCallable(map) ? yield* awaited(apply(map, receiver, [item, index])) : item;
      const attributes = { writable: true, enumerable: true, configurable: true };
      Object.defineProperty(array, index++, { value, ...attributes });
    }
    if (source) yield* new AsyncLoop(promises).over(source).each(add);
    else while (index < (size[0] ?? 0)) yield* add(yield* awaited(arrayLike[index]));
    array.length = index;
    return array;
  }

  return function (...args) {
    return callAsync(promises, collect, this, args);
  };
}

function toLength(length: unknown): number {
  return Math.min(Math.max(Math.trunc(length as number) || 0, 0), Number.MAX_SAFE_INTEGER);
}
