import {
  type Callable,
  defineConstant,
  defineMethods,
  isCallable,
  isObject,
  shown,
} from '../base/values.ts';
import { prototypeMethods, staticMethods } from './methods.ts';
import type { Promises } from './promises.ts';

export function createPromiseClass(promises: Promises, prototype: object): PromiseConstructor {
  /** https://tc39.es/ecma262/#sec-promise-executor */
  function construct(this: object, executor: unknown): object {
    if (new.target === undefined) {
      throw new TypeError("Promise constructor cannot be invoked without 'new'");
    }
    if (!isCallable(executor)) {
      throw new TypeError(`Promise resolver ${shown(executor)} is not a function`);
    }
    const record = promises.create();
    if (new.target !== construct && isObject(new.target.prototype)) {
      Object.setPrototypeOf(record.promise, Object.getPrototypeOf(this));
    }
    const { resolve, reject } = promises.resolvingFunctions(record);
    try {
      executor(resolve, reject);
    } catch (error) {
      reject(promises.caught(error));
    }
    return record.promise;
  }

  defineMethods(prototype, {
    constructor: construct,
    ...prototypeMethods(promises),
  });
  defineConstant(prototype, Symbol.toStringTag, 'Promise');

  defineConstant(construct, 'name', 'Promise');
  Object.defineProperty(construct, 'prototype', { value: prototype, writable: false });
  const statics: Record<string, Callable> = staticMethods(promises);
  for (const name of promises.host.switches.promiseStatics) {
    defineMethods(construct, { [name]: statics[name] });
  }
  Object.defineProperty(construct, Symbol.species, speciesAccessor());
  // Redefining `name` left V8 with slow properties. Walking a prototype chain makes them fast again.
  for (const _ in Object.create(construct));

  return construct as unknown as PromiseConstructor;
}

function speciesAccessor(): PropertyDescriptor {
  const holder = {
    get [Symbol.species]() {
      return this;
    },
  };
  return { ...Object.getOwnPropertyDescriptor(holder, Symbol.species), enumerable: false };
}
