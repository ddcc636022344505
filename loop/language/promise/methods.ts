/** The methods of `Promise` and of its prototype. */
import type { PromiseStatic } from '../../core/profile/language.ts';
import type { Origin } from '../base/microtasks.ts';
import {
  apply,
  type Bag,
  type Callable,
  callable,
  isCallable,
  isObject,
  nameOf,
} from '../base/values.ts';
import { all, allSettled, any, race } from './combinators.ts';
import type { Promises } from './promises.ts';

export function prototypeMethods(promises: Promises): Record<string, Callable> {
  return {
    // biome-ignore lint/suspicious/noThenProperty: this is the promise's own method
    then(onFulfilled, onRejected) {
      const { stack } = promises;
      const origin = stack?.origin('then', '', !stack.passed(onRejected ?? onFulfilled));
      return promises.chain(this, onFulfilled, onRejected, origin);
    },

    catch(onRejected) {
      const { stack } = promises;
      const origin = stack?.origin('catch', '', !stack.passed(onRejected));
      return promises.invokeThen(this, undefined, onRejected, origin);
    },

    /** https://tc39.es/ecma262/#sec-promise.prototype.finally */
    finally(onFinally) {
      const maker = promises.speciesOf(objectReceiver(this, 'Promise.prototype.finally'));
      const { stack } = promises;
      const origin = stack?.origin(
        'finally',
        nameOf(onFinally),
        !stack.passed(onFinally),
        onFinally,
      );
      if (!isCallable(onFinally)) return promises.invokeThen(this, onFinally, onFinally, origin);
      const afterwards: Origin | undefined = origin && {
        ...origin,
        name: '',
        internal: true,
        callback: undefined,
      };
      const runThen = (restore: () => unknown): unknown => {
        const promise = promiseResolve(promises, maker, onFinally());
        const then = callable((promise as Bag).then);
        return then === promises.intrinsicThen
          ? promises.chain(promise, restore, undefined, afterwards)
          : apply(then, promise, [restore]);
      };
      return promises.invokeThen(
        this,
        (value: unknown) => runThen(() => value),
        (reason: unknown) =>
          runThen(() => {
            throw reason;
          }),
        origin,
      );
    },
  };
}

export function staticMethods(promises: Promises): Record<PromiseStatic, Callable> {
  return {
    all(values) {
      return all(promises, objectReceiver(this, 'Promise.all'), values);
    },
    allSettled(values) {
      return allSettled(promises, objectReceiver(this, 'Promise.allSettled'), values);
    },
    any(values) {
      return any(promises, objectReceiver(this, 'Promise.any'), values);
    },
    race(values) {
      return race(promises, objectReceiver(this, 'Promise.race'), values);
    },
    resolve(value) {
      return promiseResolve(promises, objectReceiver(this, 'PromiseResolve'), value);
    },
    reject(reason) {
      const { promise, reject } = promises.capability(objectReceiver(this, 'PromiseReject'));
      reject(reason);
      return promise;
    },
    withResolvers() {
      return promises.capability(objectReceiver(this, 'Promise.withResolvers'));
    },
    try(callback, ...args) {
      const { promise, resolve, reject } = promises.capability(objectReceiver(this, 'Promise.try'));
      let value: unknown;
      try {
        value = callable(callback)(...args);
      } catch (error) {
        reject(promises.caught(error));
        return promise;
      }
      resolve(value);
      return promise;
    },
  };
}

/** https://tc39.es/ecma262/#sec-promise-resolve */
function promiseResolve(promises: Promises, maker: unknown, value: unknown): object {
  if (maker === promises.Promise) return promises.promiseResolve(value).promise;
  if (promises.recordOf(value) !== undefined && (value as Bag).constructor === maker)
    return value as Bag;
  const { promise, resolve } = promises.capability(maker);
  resolve(value);
  return promise;
}

function objectReceiver(receiver: unknown, method: string): Bag {
  if (isObject(receiver)) return receiver;
  throw new TypeError(`${method} called on non-object`);
}
