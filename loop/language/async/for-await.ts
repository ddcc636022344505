import { apply, callable, methodOf } from '../base/values.ts';
import type { Promises } from '../promise/promises.ts';
import { getAsyncIterator, type IteratorRecord, iteratorResult } from './iterator.ts';
import { type Async, awaited, Signal } from './signal.ts';

const FINISHED = { done: true, value: undefined } as const;

/**
 * The state of one `for await`. The transform keeps the program's own `for (… of …)`, with its
 * bindings, labels and jumps, and runs it once for each value: to it, this is an iterator of one.
 */
export class AsyncLoop {
  started = false;
  /** The body asked for another value; a `break` never does. */
  continues = false;
  /** The body holds a value, so leaving now must close the iterator. */
  private open = false;
  private failed = false;
  private step: IteratorResult<unknown> = FINISHED;
  private source: IteratorRecord | undefined;
  private readonly promises: Promises;

  constructor(promises: Promises) {
    this.promises = promises;
  }

  start(iterable: unknown, text: string): this {
    return this.over(getAsyncIterator(this.promises, iterable, text));
  }

  over(source: IteratorRecord): this {
    this.source = source;
    this.started = true;
    return this;
  }

  /** Asks for the next result, which the caller awaits and hands to `take`. */
  request(): Signal {
    const { iterator, next } = this.source as IteratorRecord;
    this.continues = false;
    return new Signal('await', apply(callable(next), iterator, []));
  }

  take(result: unknown): this {
    const step = iteratorResult(result);
    if (!step.done) {
      this.step = { done: false, value: step.value };
      this.open = true;
    }
    return this;
  }

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<unknown> {
    const { step } = this;
    this.step = FINISHED;
    if (step === FINISHED) {
      this.continues = this.open;
      this.open = false;
    }
    return step;
  }

  /** Notes that an exception is leaving the loop, and returns it to be thrown again. */
  fail(error: unknown): unknown {
    this.failed = true;
    return error;
  }

  /** https://tc39.es/ecma262/#sec-asynciteratorclose */
  *close(): Async<void> {
    if (!this.open || this.promises.host.halted !== undefined) return;
    const { iterator } = this.source as IteratorRecord;
    try {
      const method = methodOf(iterator, 'return');
      if (method !== undefined) iteratorResult(yield* awaited(apply(method, iterator, [])));
    } catch (error) {
      this.promises.caught(error);
      if (!this.failed) throw error;
    }
  }

  /** The whole loop, for our own code. */
  *each<Item, Yielded>(body: LoopBody<Item, Yielded>): Generator<Signal | Yielded, void, unknown> {
    try {
      do {
        for (const item of this.take(yield this.request())) {
          if ((yield* body(item as Item)) === 'break') return;
        }
      } while (this.continues);
    } catch (error) {
      throw this.fail(error);
    } finally {
      yield* this.close();
    }
  }
}

// biome-ignore lint/suspicious/noConfusingVoidType: a body that never breaks returns nothing
export type LoopBody<Item, Yielded> = (item: Item) => Generator<Yielded, 'break' | void, unknown>;

/** `yield* forAwait(language, items, function* (item) { … })` is `for await`. */
export function forAwait<Item, Yielded = never>(
  language: { asyncLoop(): AsyncLoop },
  items: AsyncIterable<Item> | Iterable<Item | PromiseLike<Item>>,
  body: LoopBody<Item, Yielded>,
): Generator<Signal | Yielded, void, unknown> {
  return language.asyncLoop().start(items, 'The value').each(body);
}
