/** Turns generator functions into objects that look and behave like async ones. */

import { hiddenSlot } from '../base/hidden-slot.ts';
import type { Snapshot } from '../base/snapshot.ts';
import {
  ASYNC_DISPOSE,
  apply,
  type Bag,
  type Callable,
  defineConstant,
  defineMethods,
  isObject,
  methodOf,
  shown,
} from '../base/values.ts';
import type { Promises } from '../promise/promises.ts';
import type { DynamicCode } from '../transform/dynamic-code.ts';
import { callAsync } from './function.ts';
import { AsyncGeneratorDriver } from './generator.ts';
import { type Async, awaited, type BodyFunction, type Resumption } from './signal.ts';

const bodies = hiddenSlot<BodyFunction>();
const drivers = hiddenSlot<AsyncGeneratorDriver>();

/** The generator function that an async function runs. */
export const bodyOf = bodies.read;

export const isAsyncFunction = (value: unknown): boolean => bodyOf(value) !== undefined;

export class AsyncFunctions {
  private readonly promises: Promises;
  private readonly dynamicCode: DynamicCode;
  private readonly snapshot: Snapshot;
  private functionPrototype: Bag | undefined;
  private generatorFunctionPrototype: Bag | undefined;

  constructor(promises: Promises, dynamicCode: DynamicCode, snapshot: Snapshot) {
    this.snapshot = snapshot;
    this.promises = promises;
    this.dynamicCode = dynamicCode;
  }

  /** An arrow function passes `lexicalThis`. */
  asyncFunction(body: BodyFunction, name: string, lexicalThis?: () => unknown): Callable {
    const { promises } = this;
    // A method, unlike a function, has no `prototype` and cannot be constructed.
    const { method } = {
      method(this: unknown, ...args: unknown[]): object {
        return callAsync(promises, body, lexicalThis ? readThis(lexicalThis) : this, args);
      },
    };
    this.functionPrototype ??= this.createFunctionPrototype('AsyncFunction', 'async function');
    return disguise(method, body, name, this.functionPrototype);
  }

  asyncGenerator(body: BodyFunction, name: string): Callable {
    const { promises } = this;
    this.generatorFunctionPrototype ??= this.createGeneratorFunctionPrototype();
    const shared = this.generatorFunctionPrototype.prototype as Bag;
    const { method } = {
      method(this: unknown, ...args: unknown[]): object {
        const driver = new AsyncGeneratorDriver(promises, apply(body, this, args));
        const own: unknown = method.prototype;
        return drivers.attach(Object.create(isObject(own) ? own : shared), driver);
      },
    };
    Object.defineProperty(method, 'prototype', { value: Object.create(shared), writable: true });
    return disguise(method, body, name, this.generatorFunctionPrototype);
  }

  private createFunctionPrototype(name: string, keyword: string, ofInstances?: Bag): Bag {
    const prototype: Bag = Object.create(Function.prototype);
    if (ofInstances !== undefined) defineConstant(prototype, 'prototype', ofInstances);
    defineConstant(
      prototype,
      'constructor',
      this.dynamicCode.functionConstructor(name, keyword, prototype),
    );
    defineConstant(prototype, Symbol.toStringTag, name);
    this.snapshot.add(prototype);
    return prototype;
  }

  private createGeneratorFunctionPrototype(): Bag {
    const { promises } = this;
    const request = (generator: unknown, how: Resumption, value: unknown): object => {
      const driver = drivers.read(generator);
      if (driver !== undefined) return driver.request(how, value);
      const result = promises.create();
      const message = `${how} method called on incompatible receiver ${shown(generator)}`;
      promises.reject(result, new TypeError(message));
      return result.promise;
    };
    const ofIterators = this.createIteratorPrototype();
    const ofGenerators: Bag = Object.create(ofIterators);
    const ofFunctions = this.createFunctionPrototype(
      'AsyncGeneratorFunction',
      'async function*',
      ofGenerators,
    );
    defineConstant(ofGenerators, 'constructor', ofFunctions);
    defineConstant(ofGenerators, Symbol.toStringTag, 'AsyncGenerator');
    defineMethods(ofGenerators, {
      next(value: unknown) {
        return request(this, 'next', value);
      },
      return(value: unknown) {
        return request(this, 'return', value);
      },
      throw(value: unknown) {
        return request(this, 'throw', value);
      },
    });
    this.snapshot.add(ofGenerators, ofIterators);
    return ofFunctions;
  }

  private createIteratorPrototype(): Bag {
    const { promises } = this;
    const prototype = {};
    defineMethods(prototype, {
      [Symbol.asyncIterator]() {
        return this;
      },
    });
    if (promises.host.switches.hasDisposal) {
      defineMethods(prototype, {
        [ASYNC_DISPOSE]() {
          return callAsync(promises, dispose, this, []);
        },
      });
    }
    return prototype;
  }
}

function* dispose(this: unknown): Async<void> {
  const close = methodOf(this, 'return');
  if (close !== undefined) yield* awaited(apply(close, this, []));
}

/** Before `super()` there is no `this` yet, and the arrow function may well not need it. */
function readThis(lexicalThis: () => unknown): unknown {
  try {
    return lexicalThis();
  } catch {
    return undefined;
  }
}

function disguise(method: Callable, body: BodyFunction, name: string, prototype: Bag): Callable {
  bodies.attach(method, body);
  Object.setPrototypeOf(method, prototype);
  if (body.length !== 0) defineConstant(method, 'length', body.length);
  defineConstant(method, 'name', name);
  return method;
}
