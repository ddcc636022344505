import { anonymous, type Callable, isCallable, isConstructor, shown } from '../base/values.ts';

export interface Capability {
  readonly promise: object;
  readonly resolve: Callable;
  readonly reject: Callable;
}

/** https://tc39.es/ecma262/#sec-newpromisecapability, for a constructor other than `Promise`. */
export function foreignCapability(maker: unknown): Capability {
  if (!isConstructor(maker)) throw new TypeError(`${shown(maker)} is not a constructor`);
  let resolve: unknown;
  let reject: unknown;
  const executor = anonymous((givenResolve: unknown, givenReject: unknown) => {
    if (resolve !== undefined || reject !== undefined) {
      throw new TypeError('Promise executor has already been invoked with non-undefined arguments');
    }
    resolve = givenResolve;
    reject = givenReject;
  });
  const promise: object = Reflect.construct(maker as Callable, [executor]);
  if (!isCallable(resolve) || !isCallable(reject)) {
    throw new TypeError('Promise resolve or reject function is not callable');
  }
  return { promise, resolve, reject };
}
