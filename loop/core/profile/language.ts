import type { NodeMajor } from './versions.ts';

/** Each static method of `Promise`, and the first profile that has it. */
const PROMISE_STATICS = {
  all: 10,
  allSettled: 12,
  any: 20,
  race: 10,
  resolve: 10,
  reject: 10,
  withResolvers: 22,
  try: 24,
} as const;
export type PromiseStatic = keyof typeof PROMISE_STATICS;

/** What V8 changed in promises and async functions. */
export interface LanguageSwitches {
  /** Before V8 7.3, `await` wrapped even a promise in a new one: three jobs, not one. */
  readonly awaitWrapsPromises: boolean;
  readonly promiseStatics: readonly PromiseStatic[];
  /** Whose `Object.groupBy`, iterator helpers and the like the program sees. */
  readonly standardLibrary: NodeMajor;
  readonly hasArrayFromAsync: boolean;
  /** Async iterators have `Symbol.asyncDispose`, and `AsyncDisposableStack` exists. */
  readonly hasDisposal: boolean;
  /** `yield*` awaits each value that it passes on, which costs a job. */
  readonly delegatedYieldAwaits: boolean;
  /** `return()` during `yield*` awaits its value again if the inner iterator has no `return`. */
  readonly delegatedReturnAwaits: boolean;
  /** If the value given to `return()` rejects during `yield*`, V8 calls the inner `next`, not `throw`. */
  readonly rejectedReturnResumesDelegate: boolean;
  /** An async generator that runs off its end awaits `undefined` first. */
  readonly generatorEndAwaits: boolean;
  /** `for await` closes a synchronous iterator that yields a rejected promise. */
  readonly closesSyncIterators: boolean;
}

export function languageSwitches(major: NodeMajor): LanguageSwitches {
  const statics = Object.keys(PROMISE_STATICS) as PromiseStatic[];
  return {
    awaitWrapsPromises: major < 12,
    promiseStatics: statics.filter((name) => PROMISE_STATICS[name] <= major),
    standardLibrary: major,
    hasArrayFromAsync: major >= 22,
    hasDisposal: major >= 24,
    delegatedYieldAwaits: major < 20,
    delegatedReturnAwaits: major >= 12,
    rejectedReturnResumesDelegate: major >= 22,
    generatorEndAwaits: major < 12,
    closesSyncIterators: major >= 24,
  };
}
