/** Tests and suites: when each starts, how it ends its subtests, and when it is reported. */
import type { TestResult } from '../../../core/test-report.ts';
import type { Async } from '../../../language/index.ts';
import { rethrowHalt } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import type { TestStop } from './abortion.ts';
import { asTestFailure, testFailure } from './failure.ts';
import { awaited, type Deferred } from './jobs.ts';
import { concurrencyOf, noop, type TestOptions } from './options.ts';
import { Plan } from './plan.ts';
import { ignoringFailure, once, Runnable } from './runnable.ts';

/** What the tests of one file share. */
export interface Harness {
  readonly runtime: NodeRuntime;
  /** Until then, a test that is started only joins its parent's queue. */
  readonly testsMayRun: boolean;
  contextOf(test: Test): object;
  report(result: TestResult, test?: Test): void;
}

const isSet = (option: unknown): boolean => option !== undefined && option !== false;

export class Test extends Runnable {
  readonly name: string;
  readonly parent: Test | undefined;
  readonly root: Test;
  readonly diagnostics: unknown[] = [];
  subtests: Test[] = [];
  skipped: boolean;
  isTodo: boolean;
  /** Whether it has been reported, which happens in the order of declaration. */
  finished = false;
  runsOnlyMarked = false;
  plan: Plan | undefined;
  mock: { reset(): void } | undefined;
  /** Resolved the first time that no subtest is left to end. Subtests after that are not waited for. */
  subtestsEnded: Deferred | undefined;
  protected readonly harness: Harness;
  protected takesSubtests = true;
  protected activeSubtests = 0;
  private readonly options: TestOptions;
  private readonly concurrency: number;
  private readonly nesting: number;
  private readonly index: number;
  private queue: { readonly test: Test; readonly done: Deferred }[] = [];
  private readonly unended = new Set<Test>();
  /** The subtests that have ended and wait to be reported, by index. */
  private readonly ready = new Map<number, Test>();
  private reported = 0;
  private holdsMarked = false;
  private isLeftOut = false;
  private wasSkippedAtStart = false;

  constructor(harness: Harness, parent: Test | undefined, options: TestOptions) {
    super(harness.runtime, options);
    const { name, skip, todo } = options;
    const switches = this.runtime.profile.testRunner;
    this.harness = harness;
    this.options = options;
    this.name =
      (typeof name === 'string' && name) || (this.fn !== noop && this.fn.name) || '<anonymous>';
    this.parent = parent;
    this.root = parent?.root ?? this;
    this.nesting = parent ? parent.nesting + 1 : -1;
    this.index = parent?.subtests.length ?? 0;
    this.concurrency = concurrencyOf(options) ?? parent?.concurrency ?? 1;
    this.timeout ??= parent?.timeout;
    this.skipped = isSet(skip);
    this.isTodo = isSet(todo) || (switches.todoIsInherited && parent?.isTodo === true);
    this.hasStarted = parent === undefined;
    if (skip) this.fn = noop;
    if (switches.onlyNeedsNoFlag) this.applyOnly();
    if (!switches.hooksAreInheritedLate) this.inheritHooks();
  }

  get fullName(): string {
    return this.parent?.parent ? `${this.parent.fullName} > ${this.name}` : this.name;
  }

  /** The innermost test that holds up the report. */
  get firstUnfinished(): Test {
    return this.subtests.find((test) => !test.finished)?.firstUnfinished ?? this;
  }

  context(): object {
    return this.harness.contextOf(this);
  }

  /** A subtest that comes too late goes to the top level, where it fails. */
  addSubtest(Kind: typeof Test, options: TestOptions): Test {
    const { major } = this.runtime.profile;
    if (major >= 24 && isSet(options.expectFailure))
      this.runtime.unmodelled("a test's expectFailure");
    if (major >= 26 && options.tags !== undefined) this.runtime.unmodelled("a test's tags");
    const parent = this.takesSubtests ? this : this.root;
    const test = new Kind(this.harness, parent, options);
    if (this.runtime.profile.testRunner.waitsForSubtests)
      parent.subtestsEnded ??= this.jobs.deferred();
    if (parent !== this) {
      const text = 'test could not be started because its parent finished';
      test.fail(testFailure(text, 'parentAlreadyFinished'));
    }
    parent.subtests.push(test);
    return test;
  }

  start(): Promise<void> {
    const parent = this.parent ?? this;
    const { only } = this.options;
    this.isLeftOut =
      this.runtime.profile.testRunner.onlyNeedsNoFlag &&
      !(this.error || only || this.holdsMarked) &&
      (parent.runsOnlyMarked || parent.holdsMarked || only === false);
    parent.unended.add(this);
    if (this.harness.testsMayRun && parent.hasRoom) return this.run();
    const done = this.jobs.deferred();
    parent.queue.push({ test: this, done });
    return done.promise;
  }

  run(): Promise<void> {
    return this.jobs.call(this.isLeftOut ? this.leaveOut() : this.steps());
  }

  runQueued(): void {
    if (this.queue.length > 0) this.jobs.call(this.emptyQueue());
  }

  /** Cancels what is left of its subtests, with `reason`, and makes room for the next test. */
  end(reason?: unknown): void {
    this.hasStarted = true;
    this.hasEnded = true;
    this.queue = [];
    let failed = 0;
    for (const subtest of this.subtests) {
      if (!subtest.finished) {
        subtest.cancel(reason);
        subtest.end(reason);
      }
      if (!subtest.passed && !subtest.isTodo) failed++;
    }
    if (this.passed && failed > 0)
      this.fail(testFailure(`${failed} subtest${failed > 1 ? 's' : ''} failed`, 'subtestsFailed'));
    this.outerSignal?.removeEventListener('abort', this.onAbort);
    this.mock?.reset();
    this.parent?.subtestEnded(this);
  }

  /** The file's own `after` hooks have no test to fail, so they are reported by themselves. */
  override afterHookFailed(error: unknown, declaration: Error): void {
    if (this.parent) return;
    const declaredAt = (): string => this.runtime.language.programStack(declaration);
    const name = 'after hook';
    this.harness.report({
      name,
      nesting: 0,
      passed: false,
      directive: undefined,
      error,
      declaredAt,
    });
  }

  protected *steps(): Async<void> {
    this.begin();
    this.hasStarted = true;
    if (this.cancelIfAborted()) return this.end();
    if (this.options.plan) this.plan ??= new Plan(this.runtime, this.options.plan);
    this.wasSkippedAtStart = this.skipped;
    yield* this.runFunction(this.context());
    // The root ends with the process, so that it can still report an error that comes late.
    if (!this.parent) return;
    this.abortion.abort();
    this.end();
  }

  protected begin(): void {
    if (this.parent) this.parent.activeSubtests++;
    if (this.runtime.profile.testRunner.hooksAreInheritedLate) this.inheritHooks();
  }

  protected *leaveOut(): Async<void> {
    this.pass();
    this.subtests = [];
    this.runtime.language.enqueueInternal(() => this.end());
    yield* [];
  }

  /** As a rule they are under way already, and this only waits for them. */
  protected *parentsBeforeHooks(): Async<void> {
    const { parent } = this;
    if (parent?.hooks.before.length) yield* awaited(parent.runHooks('before', parent.context()));
  }

  protected override *setUp(context: object): Async<void> {
    yield* this.parentsBeforeHooks();
    if (this.parent?.hooks.beforeEach.length && !this.skipped)
      yield* awaited(this.parent.runHooks('beforeEach', context));
  }

  protected override *settle(stop: TestStop): Async<void> {
    if (this.subtestsEnded)
      yield* awaited(this.jobs.race(this.subtestsEnded.promise, stop.promise));
    const planMet = this.plan?.check();
    if (planMet) yield* awaited(this.jobs.race(planMet, stop.promise));
  }

  protected override *tearDown(context: object): Async<void> {
    const { cleansUpAfterLateSkip } = this.runtime.profile.testRunner;
    const skipped = cleansUpAfterLateSkip ? this.wasSkippedAtStart : this.skipped;
    if (this.parent?.hooks.afterEach.length && !skipped)
      yield* awaited(this.parent.runHooks('afterEach', context));
  }

  private get hasRoom(): boolean {
    return this.activeSubtests < this.concurrency;
  }

  private get isNextToReport(): boolean {
    const { parent } = this;
    return !parent || (parent.reported === this.index && parent.isNextToReport);
  }

  private applyOnly(): void {
    const { parent, options } = this;
    if (options.only === false) this.fn = noop;
    if (!options.only || !parent) return;
    parent.runsOnlyMarked = true;
    if (parent.parent && parent.hasStarted) return;
    for (let test: Test | undefined = parent; test; test = test.parent) test.holdsMarked = true;
  }

  private inheritHooks(): void {
    this.hooks.beforeEach.unshift(...(this.parent?.hooks.beforeEach ?? []));
    this.hooks.afterEach.push(...(this.parent?.hooks.afterEach ?? []));
  }

  private *emptyQueue(): Async<void> {
    while (this.hasRoom) {
      const next = this.queue.shift();
      if (!next) return;
      yield* awaited(next.test.run());
      next.done.resolve();
    }
  }

  private subtestEnded(subtest: Test): void {
    if (!subtest.isLeftOut) this.activeSubtests--;
    this.ready.set(subtest.index, subtest);
    if (this.unended.delete(subtest) && this.unended.size === 0) this.subtestsEnded?.resolve();
    const reportedBefore = this.reported;
    if (this.isNextToReport) this.reportReady();
    // The root's run is that of the file's `after` hooks, which may close what keeps the loop alive.
    const { suitesAreBuiltFirst } = this.runtime.profile.testRunner;
    const isLast = this.reported > reportedBefore && this.reported >= this.subtests.length;
    if (!this.parent && suitesAreBuiltFirst && isLast) this.run();
    this.runQueued();
    const isIdle = this.activeSubtests === 0 && this.queue.length === 0 && this.ready.size === 0;
    if (!this.parent && !suitesAreBuiltFirst && isIdle) this.run();
  }

  private reportReady(): void {
    for (let next = this.ready.get(this.reported); next; next = this.ready.get(this.reported)) {
      next.finish();
      this.ready.delete(this.reported++);
    }
  }

  private finish(): void {
    this.reportReady();
    this.finished = true;
    this.takesSubtests = false;
    if (this.isLeftOut) return;
    const { name, nesting, passed, error } = this;
    const directive = this.skipped ? 'SKIP' : this.isTodo ? 'TODO' : undefined;
    const declaredAt = (): string => this.runtime.language.programStack(this.declaration);
    this.harness.report({ name, nesting, passed, directive, error, declaredAt }, this);
  }
}

/** A suite's function runs at once and only declares tests. They start when the suite's turn comes. */
export class Suite extends Test {
  readonly built: Promise<unknown> | undefined;

  constructor(harness: Harness, parent: Test | undefined, options: TestOptions) {
    super(harness, parent, options);
    const { major, testRunner } = this.runtime.profile;
    if (major >= 24) this.timeout = typeof options.timeout === 'number' ? this.timeout : undefined;
    this.built = testRunner.suitesAreBuiltFirst ? this.jobs.call(this.build()) : this.buildByThen();
  }

  protected override *steps(): Async<void> {
    const { jobs } = this;
    const context = this.context();
    const after = once(() => this.runHooks('after', context));
    let stop: TestStop | undefined;
    this.begin();
    try {
      yield* awaited(this.built);
      this.hasStarted = true;
      if (this.cancelIfAborted()) {
        this.subtests = [];
        return this.end();
      }
      yield* this.parentsBeforeHooks();
      yield* awaited(this.runHooks('before', context));
      stop = this.abortion.stop(this.timeout);
      const subtests = this.skipped || this.error ? [] : this.subtests;
      const allEnded = jobs.all(subtests, (subtest) => subtest.start());
      yield* awaited(jobs.race(allEnded, stop.promise));
      yield* awaited(after());
      this.pass();
    } catch (error) {
      rethrowHalt(error);
      yield* ignoringFailure(after());
      this.fail(asTestFailure(error));
    }
    stop?.dispose();
    this.end();
  }

  protected override *leaveOut(): Async<void> {
    if (this.runtime.profile.major < 26) return yield* super.leaveOut();
    yield* awaited(this.built);
    // Node returns a promise from an async function here, which takes two more jobs.
    yield* super.leaveOut();
    yield* awaited(this.jobs.after(1));
  }

  private *build(): Async<void> {
    try {
      yield* awaited(this.callFunction(this.context()));
    } catch (error) {
      this.buildFailed(error);
    }
    this.takesSubtests = false;
  }

  /** The same in Node 20, where it takes more jobs. */
  private buildByThen(): Promise<unknown> | undefined {
    const { wrapped } = this.jobs;
    const close = (): void => {
      this.takesSubtests = false;
    };
    try {
      const returned = this.runtime.language.Promise.resolve(this.callFunction(this.context()));
      return wrapped(wrapped(returned.catch((error) => this.buildFailed(error))).finally(close));
    } catch (error) {
      this.buildFailed(error);
      close();
      return undefined;
    }
  }

  private buildFailed(error: unknown): void {
    rethrowHalt(error);
    this.fail(testFailure(error, 'testCodeFailure'));
  }
}
