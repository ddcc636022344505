import {
  type Bag,
  type Callable,
  defineConstant,
  defineMethods,
  isCallable,
  isObject,
  shown,
} from '../values.ts';
import { INSPECT, inspectPromise } from './inspect.ts';
import { prototypeMethods, staticMethods } from './methods.ts';
import type { Promises } from './promises.ts';
import { PromiseObject, PromiseRecord } from './record.ts';

interface PromiseClass {
  readonly Promise: PromiseConstructor;
  /** Makes the object that the program holds for a record. */
  wrap(record: PromiseRecord): object;
}

export function createPromiseClass(promises: Promises): PromiseClass {
  class Instance extends PromiseObject {
    // The default constructor spreads its arguments, which is slow.
    constructor(record: PromiseRecord) {
      super(record);
    }
  }
  const { prototype } = Instance;

  /** https://tc39.es/ecma262/#sec-promise-executor */
  function construct(this: object, executor: unknown): object {
    if (new.target === undefined) {
      throw new TypeError("Promise constructor cannot be invoked without 'new'");
    }
    if (!isCallable(executor)) {
      throw new TypeError(`Promise resolver ${shown(executor)} is not a function`);
    }
    const record = new.target === construct ? promises.create() : subclassRecord(this, new.target);
    const { resolve, reject } = promises.resolvingFunctions(record);
    try {
      executor(resolve, reject);
    } catch (error) {
      reject(promises.caught(error));
    }
    return record.promise;
  }

  function subclassRecord(blank: object, subclass: object): PromiseRecord {
    const inherited = isObject((subclass as Bag).prototype)
      ? Object.getPrototypeOf(blank)
      : prototype;
    return new PromiseRecord((record) => Object.setPrototypeOf(new Instance(record), inherited));
  }

  Object.setPrototypeOf(prototype, Object.prototype);
  defineMethods(prototype, {
    constructor: construct,
    ...prototypeMethods(promises),
    [INSPECT]: inspectPromise,
  });
  defineConstant(prototype, Symbol.toStringTag, 'Promise');

  defineConstant(construct, 'name', 'Promise');
  Object.defineProperty(construct, 'prototype', { value: prototype, writable: false });
  const statics: Record<string, Callable> = staticMethods(promises);
  for (const name of promises.host.switches.promiseStatics) {
    defineMethods(construct, { [name]: statics[name] });
  }
  Object.defineProperty(construct, Symbol.species, speciesAccessor());

  return {
    Promise: construct as unknown as PromiseConstructor,
    wrap: (record) => new Instance(record),
  };
}

function speciesAccessor(): PropertyDescriptor {
  const holder = {
    get [Symbol.species]() {
      return this;
    },
  };
  return { ...Object.getOwnPropertyDescriptor(holder, Symbol.species), enumerable: false };
}
