/** `AsyncDisposableStack`. The engine's own would make promises that the loop cannot see. */

import { ASYNC_DISPOSE, callable, defineConstant, defineMethods } from '../base/values.ts';
import type { Promises } from '../promise/promises.ts';
import { callAsync } from './function.ts';
import { Resources } from './resources.ts';
import type { Async } from './signal.ts';

/** `current` gives the promises of the run in progress. */
export function createAsyncDisposableStack(current: () => Promises): object {
  class AsyncDisposableStack {
    #resources: Resources | undefined = new Resources(current());

    get disposed(): boolean {
      return this.#resources === undefined;
    }

    use(value: unknown): unknown {
      return this.#open('use').add(true, value);
    }

    adopt(value: unknown, onDispose: unknown): unknown {
      const dispose = callable(onDispose);
      this.#open('adopt').defer(() => dispose(value));
      return value;
    }

    defer(onDispose: unknown): void {
      this.#open('defer').defer(callable(onDispose));
    }

    move(): AsyncDisposableStack {
      const moved = new AsyncDisposableStack();
      moved.#resources = this.#open('move');
      this.#resources = undefined;
      return moved;
    }

    disposeAsync(): object {
      const resources = this.#resources;
      this.#resources = undefined;
      function* dispose(): Async<void> {
        if (resources) yield* resources.disposeAsync();
      }
      return callAsync(current(), dispose, undefined, []);
    }

    #open(method: string): Resources {
      if (this.#resources) return this.#resources;
      throw new ReferenceError(
        `Cannot call AsyncDisposableStack.prototype.${method} on an already-disposed DisposableStack`,
      );
    }
  }
  const { prototype } = AsyncDisposableStack;
  defineMethods(prototype, { [ASYNC_DISPOSE]: prototype.disposeAsync });
  defineConstant(prototype, Symbol.toStringTag, 'AsyncDisposableStack');
  return AsyncDisposableStack;
}
