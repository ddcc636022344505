/** Joins a file's tests to its process: the start, uncaught errors, the end, and the exit code. */
import { TestReport, type TestResult } from '../../../core/test-report.ts';
import type { Async } from '../../../language/index.ts';
import { folderOf } from '../../base/paths.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { createContexts } from './context.ts';
import { testFailure } from './failure.ts';
import { awaited, createJobs, type Deferred, type Jobs, RUNNER_API } from './jobs.ts';
import { currentOwner, Hook, withOwnerOf } from './runnable.ts';
import { type Harness, Suite, Test } from './tree.ts';

const NEVER_SETTLED = 'Promise resolution is still pending but the event loop has already resolved';

export class FileHarness implements Harness {
  testsMayRun = false;
  readonly runtime: NodeRuntime;
  readonly root: Test;
  readonly contextOf: Harness['contextOf'];
  private readonly jobs: Jobs;
  private readonly printed: TestReport;
  /** Undefined once the reporter is ready and a test has waited for it. */
  private setUp: Promise<unknown> | undefined;
  private suitesBuilt: Deferred | undefined;
  private readonly builds: unknown[] = [];
  private readonly strays: Parameters<TestReport['strayError']>[] = [];
  private hasFailed = false;
  private hasSummedUp = false;
  private readonly listeners = {
    uncaughtException: (error: unknown) => this.blame('uncaughtException', error),
    unhandledRejection: (error: unknown) => this.blame('unhandledRejection', error),
    beforeExit: () => this.jobs.call(this.end()),
  };

  constructor(runtime: NodeRuntime) {
    this.runtime = runtime;
    this.jobs = runtime.use(createJobs);
    this.contextOf = runtime.use(createContexts);
    this.printed = new TestReport(folderOf(runtime.mainPath));
    this.root = new Test(this, undefined, { name: '<root>' });
    runtime.followPromise = (madeIn) => withOwnerOf(runtime, madeIn);
    this.setUp = this.jobs.after(runtime.profile.testRunner.testSetUpJobs);
    for (const [event, listener] of Object.entries(this.listeners))
      runtime.process.on(event, listener);
    runtime.process.prependListener('exit', () => {
      const { text } = this.printed;
      if (text) runtime.print('stdout', text);
    });
  }

  start(test: Test): Promise<void> {
    const { suitesAreBuiltFirst } = this.runtime.profile.testRunner;
    return this.jobs.call(
      suitesAreBuiltFirst ? this.startOnceBuilt(test) : this.startOnceSetUp(test),
    );
  }

  report(result: TestResult, test?: Test): void {
    const { passed, directive, nesting } = result;
    this.printed.result(result);
    for (const message of test?.diagnostics ?? []) this.printed.diagnostic(nesting, message);
    if (passed) return;
    const { exitCodeFollows } = this.runtime.profile.testRunner;
    if (exitCodeFollows === 'any-failure') {
      if (directive !== 'TODO') this.setFailingExitCode();
    } else if (test instanceof Suite) {
      this.hasFailed ||= exitCodeFollows === 'tests-and-suites' && !test.isTodo;
    } else this.hasFailed ||= test !== undefined && directive === undefined;
  }

  private *startOnceSetUp(test: Test): Async<void> {
    if (this.setUp) yield* awaited(this.setUp);
    if (this.setUp) {
      this.setUp = undefined;
      this.runtime.language.enqueueInternal(() => {
        this.testsMayRun = true;
        this.root.runQueued();
      }, RUNNER_API);
    }
    yield* awaited(test.start());
  }

  private *startOnceBuilt(test: Test): Async<void> {
    if (!this.testsMayRun) {
      if (this.setUp) yield* awaited(this.setUp);
      this.setUp = undefined;
      if (test instanceof Suite) this.builds.push(test.built);
      this.suitesBuilt ??= this.waitForSuites();
      yield* awaited(this.suitesBuilt.promise);
      this.testsMayRun = true;
    }
    yield* awaited(test.start());
  }

  private waitForSuites(): Deferred {
    const { language } = this.runtime;
    const built = this.jobs.deferred();
    language.enqueueInternal(() => {
      if (this.builds.length === 0) built.resolve();
      else language.Promise.all(this.builds).then(() => built.resolve());
    });
    return built;
  }

  /** An uncaught error fails the test that set it off, if that is still running. */
  private blame(event: string, error: unknown): void {
    if (this.setUp) throw error;
    const owner = currentOwner(this.runtime);
    if (owner instanceof Test && !owner.finished) {
      owner.fail(testFailure(error, event));
      owner.abortion.abort();
      return;
    }
    const source =
      owner instanceof Test
        ? `test "${owner.name}"`
        : owner instanceof Hook
          ? `hook "${owner.name}"`
          : 'no test';
    this.strays.push([source, event, error]);
    this.hasFailed ||= this.runtime.profile.testRunner.exitCodeFollows !== 'any-failure';
    this.setFailingExitCode();
  }

  private *end(): Async<void> {
    const { root, runtime } = this;
    const { before, after } = root.hooks;
    if (root.subtests.length === 0 && before.length + after.length > 0) yield* awaited(root.run());
    if (root.subtestsEnded) {
      // Node holds the loop open with an interval that never comes due.
      runtime.loop.activeRequests++;
      runtime.explainHang = () =>
        `The test "${root.firstUnfinished.fullName}" never ends: it keeps the process alive`;
      yield* awaited(root.subtestsEnded.promise);
      runtime.loop.activeRequests--;
      runtime.explainHang = undefined;
    }
    root.end(
      root.subtests.every((test) => test.finished)
        ? undefined
        : testFailure(NEVER_SETTLED, 'cancelledByParent'),
    );
    this.sumUp();
    for (const [event, listener] of Object.entries(this.listeners))
      runtime.process.off(event, listener);
  }

  private sumUp(): void {
    if (this.hasSummedUp) return;
    this.hasSummedUp = true;
    for (const message of this.root.diagnostics) this.printed.diagnostic(0, message);
    for (const stray of this.strays) this.printed.strayError(...stray);
    if (this.hasFailed) this.setFailingExitCode();
  }

  private setFailingExitCode(): void {
    Reflect.set(this.runtime.process, 'exitCode', 1);
  }
}
