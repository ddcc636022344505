/**
 * What tests, suites and hooks share: a function that runs between hooks, and passes or fails.
 * Each `awaited` stands where Node's runner has an `await`, so that the jobs fall in the same order.
 */
import type { Async } from '../../../language/index.ts';
import type { Callback } from '../../base/callback.ts';
import { AbortError, rethrowHalt } from '../../base/errors.ts';
import { inContext } from '../../base/handles.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { UNSTOPPABLE } from '../web/event-target.ts';
import { Abortion, type TestStop } from './abortion.ts';
import { asTestFailure, isTestFailure, testFailure } from './failure.ts';
import { awaited, createJobs, type Jobs } from './jobs.ts';
import { noop, signalOf, type TestOptions, timeoutOf } from './options.ts';

export const HOOK_NAMES = ['before', 'after', 'beforeEach', 'afterEach'] as const;
export type HookName = (typeof HOOK_NAMES)[number];

const OWNER = {};
const NODES_OWN = { once: false, [UNSTOPPABLE]: true };

type Stores = Map<object, unknown> | undefined;

/** The test, suite or hook whose function set off the code that is running. */
export function currentOwner(runtime: NodeRuntime): Runnable | undefined {
  return (runtime.asyncContext as Stores)?.get(OWNER) as Runnable | undefined;
}

/** The current context, with the owner of another: a promise's jobs belong to whoever made the promise. */
export function withOwnerOf(runtime: NodeRuntime, other: unknown): unknown {
  const owner = (other as Stores)?.get(OWNER);
  if (owner === currentOwner(runtime)) return runtime.asyncContext;
  return new Map(runtime.asyncContext as Stores).set(OWNER, owner);
}

export function once<Result>(make: () => Result): () => Result {
  let made: { readonly result: Result } | undefined;
  return () => {
    made ??= { result: make() };
    return made.result;
  };
}

export abstract class Runnable {
  passed = false;
  error: unknown = null;
  abortion: Abortion;
  readonly hooks: Record<HookName, Hook[]> = {
    before: [],
    after: [],
    beforeEach: [],
    afterEach: [],
  };
  readonly runtime: NodeRuntime;
  protected hasStarted = false;
  protected hasEnded = false;
  protected timeout: number | undefined;
  protected fn: Callback;
  protected readonly jobs: Jobs;
  protected readonly outerSignal: AbortSignal | undefined;
  /** Only its stack is used, and only after a failure. */
  protected readonly declaration = new Error();
  private readonly asyncContext: Stores;
  private ownAfterEachHooks = 0;

  constructor(runtime: NodeRuntime, options: TestOptions) {
    this.runtime = runtime;
    this.jobs = runtime.use(createJobs);
    this.fn = typeof options.fn === 'function' ? (options.fn as Callback) : noop;
    this.timeout = timeoutOf(options);
    this.abortion = new Abortion(runtime);
    this.outerSignal = signalOf(options);
    this.outerSignal?.addEventListener('abort', this.onAbort, NODES_OWN);
    this.asyncContext = new Map(runtime.asyncContext as Stores).set(OWNER, this);
  }

  /** The `t` that its function, and the hooks around it, are given. */
  abstract context(): object;

  /** Hears that one of its `after` hooks has failed. */
  afterHookFailed(_error: unknown, _declaration: Error): void {}

  addHook(name: HookName, fn: unknown, options?: TestOptions): void {
    const hook = new Hook(this, name, { fn, timeout: options?.timeout, signal: options?.signal });
    if (name === 'before' && this.hasStarted) {
      hook.run(this.context()).then(() => hook.error !== null && this.fail(hook.error));
    }
    // A test's own `afterEach` hooks run before those that it inherited.
    if (name === 'afterEach') this.hooks.afterEach.splice(this.ownAfterEachHooks++, 0, hook);
    else this.hooks[name].push(hook);
  }

  runHooks(name: HookName, context: object): Promise<void> {
    return this.jobs.call(this.eachHook(name, context));
  }

  fail(error: unknown): void {
    if (this.error !== null) return;
    this.passed = false;
    this.error = error;
  }

  protected pass(): void {
    if (this.error === null) this.passed = true;
  }

  protected cancel(error: unknown): void {
    if (this.hasEnded || this.error !== null) return;
    const text = 'test did not finish before its parent and was cancelled';
    this.fail(error ?? testFailure(text, 'cancelledByParent'));
    this.abortion.abort();
  }

  protected readonly onAbort = (): void => {
    const error = this.outerSignal?.reason || new AbortError('The test was aborted');
    this.cancel(Object.assign(error, { failureType: 'testAborted' }));
  };

  protected cancelIfAborted(): boolean {
    const isAborted = this.abortion.aborted || this.outerSignal?.aborted === true;
    if (isAborted) this.onAbort();
    return isAborted;
  }

  protected callFunction(context: object, ...rest: unknown[]): unknown {
    const call = (): unknown => Reflect.apply(this.fn, context, [context, ...rest]);
    return inContext(this.runtime, this.asyncContext, call);
  }

  /** The hooks of its parent that come before its function. */
  protected *setUp(_context: object): Async<void> {}

  /** What it waits for after its function, before it may pass. */
  protected *settle(_stop: TestStop): Async<void> {}

  /** The hooks of its parent that come after its function. */
  protected *tearDown(_context: object): Async<void> {}

  protected *runFunction(context: object): Async<void> {
    const { jobs } = this;
    const afterEach = once(() => jobs.call(this.tearDown(context)));
    const after = (): Promise<void> => jobs.call(this.runAfterHooks(context));
    let stop: TestStop | undefined;
    try {
      yield* this.setUp(context);
      stop = this.abortion.stop(this.timeout);
      yield* awaited(jobs.race(this.outcome(context), stop.promise));
      this.cancelIfAborted();
      yield* this.settle(stop);
      this.pass();
      yield* awaited(afterEach());
      yield* awaited(after());
    } catch (error) {
      rethrowHalt(error);
      const failure = asTestFailure(error);
      if (failure.failureType === 'testTimeoutFailure') this.cancel(failure);
      else this.fail(failure);
      yield* ignoringFailure(afterEach());
      yield* ignoringFailure(after());
    }
    stop?.dispose();
  }

  /** A function with two parameters ends when it calls the second. */
  private outcome(context: object): Promise<unknown> {
    const { language } = this.runtime;
    if (this.fn.length !== 2) return language.Promise.resolve(this.callFunction(context));
    const { promise, resolve, reject } = this.jobs.deferred();
    let calls = 0;
    const returned = this.callFunction(context, (error: unknown): void => {
      if (++calls === 2)
        throw testFailure('callback invoked multiple times', 'multipleCallbackInvocations');
      if (error) reject(error);
      else resolve();
    });
    if (!language.isPromise(returned)) return promise;
    const text = 'passed a callback but also returned a Promise';
    this.fail(testFailure(text, 'callbackAndPromisePresent'));
    return returned;
  }

  private *runAfterHooks(context: object): Async<void> {
    if (this.hooks.after.length > 0) yield* awaited(this.runHooks('after', context));
  }

  private *eachHook(name: HookName, context: object): Async<void> {
    for (const hook of this.hooks[name]) {
      yield* awaited(hook.run(context));
      if (!hook.error) continue;
      const cause = isTestFailure(hook.error) ? hook.error.cause : hook.error;
      throw Object.assign(testFailure(`failed running ${name} hook`, 'hookFailed'), { cause });
    }
  }
}

export function* ignoringFailure(promise: Promise<unknown>): Async<void> {
  try {
    yield* awaited(promise);
  } catch (error) {
    rethrowHalt(error);
  }
}

export class Hook extends Runnable {
  readonly name: HookName;
  private readonly owner: Runnable;
  private given: object = {};
  private latestRun: Promise<void> | undefined;

  constructor(owner: Runnable, name: HookName, options: TestOptions) {
    super(owner.runtime, options);
    this.owner = owner;
    this.name = name;
  }

  context(): object {
    return this.given;
  }

  /** `before` and `after` run once, and whoever asks again waits for that run. */
  run(context: object): Promise<void> {
    if (this.latestRun && (this.name === 'before' || this.name === 'after')) return this.latestRun;
    if (this.error && !this.outerSignal?.aborted) {
      this.error = null;
      this.abortion.abort();
      this.abortion = new Abortion(this.runtime);
    }
    this.given = context;
    this.latestRun = this.jobs.call(this.steps(context));
    return this.latestRun;
  }

  private *steps(context: object): Async<void> {
    this.hasStarted = true;
    if (!this.cancelIfAborted()) yield* this.runFunction(context);
    if (this.error && this.name === 'after')
      this.owner.afterHookFailed(this.error, this.declaration);
  }
}
