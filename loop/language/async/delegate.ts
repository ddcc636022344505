import { apply, callable, methodOf } from '../base/values.ts';
import type { Promises } from '../promise/promises.ts';
import type { Received } from './generator.ts';
import { getAsyncIterator, iteratorResult, missingThrowMethod } from './iterator.ts';
import { type Async, awaited, Signal } from './signal.ts';

/**
 * `yield*` in an async generator.
 * https://tc39.es/ecma262/#sec-generator-function-definitions-runtime-semantics-evaluation
 */
export function* delegate(promises: Promises, inner: unknown, text: string): Async<unknown> {
  const { iterator, next } = getAsyncIterator(promises, inner, text);
  let received: Received = { how: 'next', value: undefined };
  for (;;) {
    const { how, value } = received;
    const method = how === 'next' ? callable(next) : methodOf(iterator, how);
    if (method === undefined && how === 'return') {
      const { delegatedReturnAwaits } = promises.host.switches;
      return yield new Signal('return', delegatedReturnAwaits ? yield* awaited(value) : value);
    }
    if (method === undefined) {
      const close = methodOf(iterator, 'return');
      if (close !== undefined) iteratorResult(yield* awaited(apply(close, iterator, [])));
      throw missingThrowMethod();
    }
    const step = iteratorResult(yield new Signal('await', apply(method, iterator, [value])));
    if (step.done) return how === 'return' ? yield new Signal('return', step.value) : step.value;
    received = (yield new Signal('pass', step.value)) as Received;
  }
}
