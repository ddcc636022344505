/** What `using` and `AsyncDisposableStack` hold, and dispose of last first. */

import { ASYNC_DISPOSE, apply, DISPOSE, isObject, methodOf } from '../base/values.ts';
import type { Promises } from '../promise/promises.ts';
import { type Async, awaited } from './signal.ts';

interface Resource {
  /** Undefined for an `await using` of null, which still costs an `await`. */
  readonly dispose: (() => unknown) | undefined;
  readonly awaits: boolean;
}

export class Resources {
  private readonly held: Resource[] = [];
  private failure: { readonly error: unknown } | undefined;
  private readonly promises: Promises;

  constructor(promises: Promises) {
    this.promises = promises;
  }

  /** https://tc39.es/proposal-explicit-resource-management/#sec-adddisposableresource */
  add(awaits: boolean, value: unknown): unknown {
    if (value !== null && value !== undefined) {
      this.held.push({ dispose: this.disposerOf(value, awaits), awaits });
    } else if (awaits) this.held.push({ dispose: undefined, awaits });
    return value;
  }

  defer(dispose: () => unknown): void {
    this.held.push({ dispose, awaits: true });
  }

  /** Notes an exception. It is thrown once everything has been disposed of. */
  fail(thrown: unknown): void {
    const error = this.promises.caught(thrown);
    this.failure = { error: this.failure ? suppressing(error, this.failure.error) : error };
  }

  /** For a scope with no `await using`, whose disposal never pauses. */
  dispose(): void {
    this.disposeAsync().next();
  }

  /** https://tc39.es/proposal-explicit-resource-management/#sec-disposeresources */
  *disposeAsync(): Async<void> {
    if (this.promises.host.halted !== undefined) return;
    let owesAwait = false;
    let hasAwaited = false;
    for (const { dispose, awaits } of this.held.splice(0).reverse()) {
      if (!awaits && owesAwait && !hasAwaited) {
        yield* awaited(undefined);
        owesAwait = false;
      }
      owesAwait ||= dispose === undefined;
      try {
        const result = dispose?.();
        if (!awaits || dispose === undefined) continue;
        hasAwaited = true;
        yield* awaited(result);
      } catch (error) {
        this.fail(error);
      }
    }
    if (owesAwait && !hasAwaited) yield* awaited(undefined);
    if (this.failure) throw this.failure.error;
  }

  private disposerOf(value: unknown, awaits: boolean): () => unknown {
    if (!isObject(value)) throw new TypeError('An object is expected with `using` declarations');
    const asyncMethod = awaits ? methodOf(value, ASYNC_DISPOSE) : undefined;
    if (asyncMethod) return () => apply(asyncMethod, value, []);
    const method = methodOf(value, DISPOSE);
    if (method === undefined) throw new TypeError('Symbol(Symbol.dispose) is not a function');
    const dispose = (): void => void apply(method, value, []);
    return awaits ? () => new this.promises.Promise((resolve) => resolve(dispose())) : dispose;
  }
}

/** The host may be too old to have the class. */
function suppressing(error: unknown, suppressed: unknown): Error {
  const message = 'An error was suppressed during disposal';
  const maker: unknown = Reflect.get(globalThis, 'SuppressedError');
  if (typeof maker === 'function' && maker.prototype instanceof Error) {
    return Reflect.construct(maker, [error, suppressed, message]);
  }
  return Object.assign(new Error(message), { name: 'SuppressedError', error, suppressed });
}
