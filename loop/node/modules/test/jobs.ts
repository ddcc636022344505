import { type Async, awaited as awaitedAs } from '../../../language/index.ts';
import type { NodeRuntime } from '../../base/runtime.ts';

export interface Deferred<Value = void> {
  readonly promise: Promise<Value>;
  resolve(value: Value): void;
  reject(reason: unknown): void;
}

/** What the trace calls a job of the runner's. A test's function starts in such a job. */
export const RUNNER_API = 'node:test';

/** `await`, labelled as the runner's. */
export const awaited = <Value>(value: Value): Async<Awaited<Value>> => awaitedAs(value, RUNNER_API);

/** Promises that take as many jobs as those of Node's runner, since a test's own jobs run among them. */
export function createJobs({ language }: NodeRuntime) {
  /** Node keeps its promises from the program by wrapping them, and each wrapper costs a job. */
  const wrapped = (promise: Promise<unknown>): Promise<unknown> =>
    new language.Promise((resolve, reject) => promise.then(resolve, reject));

  return {
    wrapped,
    /** Runs a generator as an async function. */
    call: language.asyncFunction(function* (body: Async<void>): Async<void> {
      yield* body;
    }),
    deferred<Value = void>(): Deferred<Value> {
      let settle: Omit<Deferred<Value>, 'promise'> | undefined;
      const promise = new language.Promise<Value>((resolve, reject) => {
        settle = { resolve, reject };
      });
      return { promise, ...(settle as Omit<Deferred<Value>, 'promise'>) };
    },
    race: (...promises: Promise<unknown>[]) =>
      wrapped(language.Promise.race(promises.map(wrapped))),
    /** Each item is wrapped as soon as it is started, before the next one starts. */
    all: <Item>(items: readonly Item[], start: (item: Item) => Promise<unknown>) =>
      wrapped(language.Promise.all(items.map((item) => wrapped(start(item))))),
    /** Settles in the last of `count` jobs, each queued by the one before. */
    after(count: number): Promise<unknown> {
      let promise = language.Promise.resolve();
      for (let job = 0; job < count; job++) promise = promise.then();
      return promise;
    },
  };
}

export type Jobs = ReturnType<typeof createJobs>;
