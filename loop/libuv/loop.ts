/** libuv's event loop, on a virtual clock: `run` and `turn` are its `uv_run`. */
import type { Choices } from '../core/choices.ts';
import type { LibuvSwitches } from '../core/profile/libuv.ts';
import type { Tracer } from '../core/tracer.ts';
import { PhaseHandle } from './handle.ts';
import { Kernel, type Watcher } from './kernel.ts';
import { LoopObserver, type ObservedNode, type QueuedCallback } from './observer.ts';
import { type PollTimeout, runBatch, waitForBatch } from './poll.ts';
import { type PoolUser, ThreadPool } from './thread-pool.ts';
import { Timers } from './timers.ts';
import { WakeUp } from './wake-up.ts';

/** The program that runs the loop: for us, Node. */
export interface Embedder extends PoolUser, ObservedNode {
  /** Poll has no timeout, and nothing in this process is left to wake it. */
  sleepForever(): never;
}

export class Loop {
  /** Runs until nothing is left that could call back. */
  run(): void {
    if (!this.isAlive()) return;
    if (this.switches.timersRunLast) this.runTimers();
    do {
      this.observer.iterationBegins();
      if (this.switches.timersRunLast) this.turn();
      else this.turnWithTimersFirst();
    } while (this.isAlive());
  }

  /** One iteration. Since libuv 1.45 the timers come last. */
  private turn(): void {
    this.runPending();
    this.runIdle();
    this.runPrepare();
    this.poll(this.pollTimeout());
    this.runCheck();
    this.runClosing();
    this.runTimers();
  }

  /** One iteration before libuv 1.45, the order that most diagrams still show. */
  private turnWithTimersFirst(): void {
    this.runTimers();
    this.runPending();
    this.runIdle();
    this.runPrepare();
    this.poll(this.pollTimeout());
    this.runCheck();
    this.runClosing();
  }

  isAlive(): boolean {
    return this.hasActiveWork() || this.pending.length > 0 || this.closing.length > 0;
  }

  private hasActiveWork(): boolean {
    return this.activeHandles > 0 || this.activeRequests > 0 || !this.pool.isIdle;
  }

  /** Poll may sleep only if nothing else is waiting for the thread, and only until the next timer. */
  private pollTimeout(): PollTimeout {
    if (this.idleHandles.some((handle) => handle.active)) return { reason: 'immediate' };
    if (this.pending.length > 0) return { reason: 'pending' };
    if (this.closing.length > 0) return { reason: 'closing' };
    if (!this.hasActiveWork()) return { reason: 'nothing-alive' };
    const deadline = this.timers.nextDeadline;
    return deadline ? { reason: 'timer', deadline } : { reason: 'no-timer' };
  }

  private runTimers(): void {
    this.observer.phaseBegins('timers');
    if (this.switches.collectsDueTimersFirst) this.timers.runCollected();
    else this.timers.runWhileDue();
  }

  /** Work that is added during the pass waits for the next one. */
  private runPending(): void {
    this.observer.phaseBegins('pending');
    if (this.pending.length === 0) return;
    for (const callback of this.pending.splice(0)) callback();
  }

  private runIdle(): void {
    this.observer.phaseBegins('idle');
    callActive(this.idleHandles);
  }

  private runPrepare(): void {
    this.observer.phaseBegins('prepare');
    callActive(this.prepareHandles);
  }

  private poll(timeout: PollTimeout): void {
    this.observer.phaseBegins('poll');
    const batch = waitForBatch(this.kernel, timeout, this.tracer);
    // On Windows, poll only collects the batch, and a pending pass runs it.
    if (batch && this.switches.usesCompletionPort) this.defer(() => runBatch(batch));
    else if (batch) runBatch(batch);
    // Writes that finished at once get their callbacks now, but cannot starve the other phases.
    const passes = this.switches.pendingPassesAfterPoll;
    for (let pass = 0; pass < passes && this.pending.length > 0; pass++) this.runPending();
  }

  private runCheck(): void {
    this.observer.phaseBegins('check');
    callActive(this.checkHandles);
  }

  /** Closing handles are kept on a stack, so the last one closed is the first to hear of it. */
  private runClosing(): void {
    this.observer.phaseBegins('close');
    if (this.closing.length === 0) return;
    const stack = this.switches.closePhaseTakesNewcomers ? this.closing : this.closing.splice(0);
    while (stack.length > 0) stack.pop()?.();
  }

  activeHandles = 0;
  /** Requests outside the pool, such as a connect or a write, that have not called back yet. */
  activeRequests = 0;
  readonly timers: Timers;
  readonly pool: ThreadPool;
  readonly wakeUp: WakeUp;
  readonly kernel: Kernel;
  readonly observer: LoopObserver;
  readonly pending: QueuedCallback[] = [];
  readonly closing: QueuedCallback[] = [];
  private readonly idleHandles: PhaseHandle[] = [];
  readonly prepareHandles: PhaseHandle[] = [];
  private readonly checkHandles: PhaseHandle[] = [];
  readonly switches: LibuvSwitches;
  readonly choices: Choices;
  private readonly tracer: Tracer | undefined;

  constructor(
    switches: LibuvSwitches,
    choices: Choices,
    tracer: Tracer | undefined,
    embedder: Embedder,
  ) {
    this.switches = switches;
    this.choices = choices;
    this.tracer = tracer;
    this.timers = new Timers(choices);
    this.observer = new LoopObserver(this, choices, tracer, embedder);
    this.pool = new ThreadPool(choices, tracer, embedder, this.observer);
    this.wakeUp = new WakeUp(this.pool, choices, this.observer);
    this.kernel = new Kernel(this.wakeUp, choices, () => embedder.sleepForever());
  }

  /** `run`, except that libuv 1.45 ran the timers once even if nothing kept the loop alive. */
  start(): void {
    if (this.switches.timersRunInDeadLoop && !this.isAlive()) this.runTimers();
    else this.run();
  }

  /** The handle starts inactive. */
  addHandle(phase: 'idle' | 'prepare' | 'check', callback: () => void): PhaseHandle {
    const handle = new PhaseHandle(this, callback);
    this[`${phase}Handles`].push(handle);
    return handle;
  }

  /** Calls back in a pending pass. */
  defer(callback: () => void, owner?: Watcher): void {
    this.pending.push(this.observer.deferred('pending', callback, owner));
  }

  /** Calls back in the close phase. */
  close(callback: () => void, owner?: Watcher): void {
    this.closing.push(this.observer.deferred('close', callback, owner));
  }
}

function callActive(handles: readonly PhaseHandle[]): void {
  for (const handle of handles) if (handle.active) handle.callback();
}
