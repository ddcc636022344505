/** `util.promisify` and `util.callbackify`. */

import type { Callback } from '../../base/callback.ts';
import { warnOfDeprecation } from '../../base/deprecations.ts';
import { defineHidden, nodeError, validateFunction } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { PROMISIFY, PROMISIFY_NAMES } from '../../printing/symbols.ts';

/** The wrapper takes the original's name and properties. */
function standIn<Wrapper extends object>(wrapper: Wrapper, original: Callback): Wrapper {
  return Object.defineProperties(wrapper, Object.getOwnPropertyDescriptors(original));
}

export function promisify(runtime: NodeRuntime, original: unknown): Callback {
  const { language } = runtime;
  validateFunction(original, 'original');
  const custom: unknown = Reflect.get(original, PROMISIFY);
  if (custom) {
    validateFunction(custom, 'util.promisify.custom');
    return custom;
  }
  const names: string[] | undefined = Reflect.get(original, PROMISIFY_NAMES);
  function promisified(this: unknown, ...args: unknown[]): Promise<unknown> {
    return new language.Promise((resolve, reject) => {
      const callback = (error: unknown, ...results: unknown[]): void => {
        if (error) reject(error);
        else if (names) resolve(Object.fromEntries(names.map((name, at) => [name, results[at]])));
        else resolve(results[0]);
      };
      const result: unknown = Reflect.apply(original as Callback, this, [...args, callback]);
      if (result instanceof language.Promise) warnOfDeprecation(runtime, 'DEP0174');
    });
  }
  defineHidden(promisified, PROMISIFY, promisified);
  return standIn(promisified, original);
}

function asFailure(reason: unknown): unknown {
  if (reason) return reason;
  const message = 'Promise was rejected with falsy value';
  return Object.assign(nodeError(Error, 'ERR_FALSY_VALUE_REJECTION', message), { reason });
}

/** The callback runs from a tick, so that what it throws is not taken for a rejection. */
export function callbackify(runtime: NodeRuntime, original: unknown): Callback {
  validateFunction(original, 'original');
  function callbackified(this: unknown, ...args: unknown[]): void {
    const callback = args.pop();
    validateFunction(callback, 'last argument');
    const answer = (...results: unknown[]): void =>
      runtime.defer(() => Reflect.apply(callback, this, results), 'util.callbackify');
    const promise: Promise<unknown> = Reflect.apply(original as Callback, this, args);
    promise.then(
      (result) => answer(null, result),
      (reason) => answer(asFailure(reason)),
    );
  }
  return Object.defineProperties(standIn(callbackified, original), {
    name: { value: `${original.name}Callbackified` },
    length: { value: original.length + 1 },
  });
}
