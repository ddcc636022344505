/** libuv's event loop, on a virtual clock: `run` and `turn` are its `uv_run`. */
import type { Choices, Instant, StateSource, StateWriter } from '../core/choices.ts';
import type { LibuvSwitches } from '../core/profile/libuv.ts';
import type { Phase } from '../core/trace.ts';
import type { Tracer } from '../core/tracer.ts';
import { PhaseHandle } from './handle.ts';
import { Poller, type PollTimeout } from './poll.ts';
import { type Embedder, ThreadPool } from './thread-pool.ts';
import { Timers } from './timers.ts';

export class Loop implements StateSource {
  /** Runs until nothing is left that could call back. */
  run(): void {
    if (!this.isAlive()) return;
    if (this.switches.timersRunLast) this.runTimers();
    do {
      this.beginIteration();
      if (this.switches.timersRunLast) this.turn();
      else this.turnWithTimersFirst();
    } while (this.isAlive() && !this.poller.blockedForever);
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
    if (!this.enter('timers')) return;
    if (this.switches.collectsDueTimersFirst) this.timers.runCollected();
    else this.timers.runWhileDue();
  }

  /** Work that is added during the pass waits for the next one. */
  private runPending(): void {
    this.enter('pending');
    if (this.pending.length === 0) return;
    // A completion names itself to the search, and a pass may turn out to hold none.
    if (!this.switches.usesCompletionPort) this.choices.entered('pending', 0);
    for (const callback of this.pending.splice(0)) callback();
  }

  private runIdle(): void {
    this.enter('idle');
    callActive(this.idleHandles);
  }

  private runPrepare(): void {
    this.enter('prepare');
    callActive(this.prepareHandles);
  }

  private poll(timeout: PollTimeout): void {
    this.enter('poll');
    const callBack = this.poller.wait(timeout, this.iteration);
    if (callBack && this.switches.usesCompletionPort) this.defer(callBack);
    else callBack?.();
    // Writes that finished at once get their callbacks now, but cannot starve the other phases.
    const passes = this.switches.pendingPassesAfterPoll;
    for (let pass = 0; pass < passes && this.pending.length > 0; pass++) this.runPending();
  }

  private runCheck(): void {
    if (this.enter('check')) callActive(this.checkHandles);
  }

  /** Closing handles are kept on a stack, so the last one closed is the first to hear of it. */
  private runClosing(): void {
    if (!this.enter('close') || this.closing.length === 0) return;
    this.choices.entered('close', 0);
    const stack = this.switches.closePhaseTakesNewcomers ? this.closing : this.closing.splice(0);
    while (stack.length > 0) stack.pop()?.();
  }

  iteration = 0;
  activeHandles = 0;
  /** Requests outside the pool, such as a connect or a write, that have not called back yet. */
  activeRequests = 0;
  readonly timers: Timers;
  readonly pool: ThreadPool;
  readonly poller: Poller;
  /** State outside libuv that depends on time, such as Node's timer lists. */
  readonly stateSources: StateSource[] = [];
  phase: Phase | undefined;
  private readonly pending: (() => void)[] = [];
  private readonly closing: (() => void)[] = [];
  private readonly idleHandles: PhaseHandle[] = [];
  private readonly prepareHandles: PhaseHandle[] = [];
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
    this.pool = new ThreadPool(choices, tracer, embedder);
    this.poller = new Poller(this.pool, choices, tracer, this);
  }

  /** `run`, with a slip of one libuv release. */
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
  defer(callback: () => void): void {
    this.pending.push(callback);
  }

  /** Calls back in the close phase. */
  close(callback: () => void): void {
    this.closing.push(callback);
  }

  /**
   * A shortcut that libuv does not have, for speed alone. If the next iteration could only sleep
   * until `deadline` and come to the timers, this takes it in one step. Says whether it did.
   */
  skipToTimersAt(deadline: Instant): boolean {
    if (!this.choices.allowsShortcuts || !this.switches.timersRunLast) return false;
    if (this.isAlive() || this.poller.hasEverWatched) return false;
    this.beginIteration();
    this.poller.sleepUntil(deadline, this.iteration);
    this.enter('timers');
    this.timers.refreshTime('timers-phase');
    return true;
  }

  writeState(writer: StateWriter): void {
    for (const source of this.stateSources) source.writeState(writer);
    this.timers.writeState(writer);
    this.pool.writeState(writer);
    this.poller.writeState(writer);
    writer.value(`${this.activeHandles}.${this.pending.length}.${this.closing.length}`);
    // In any other phase, loop time is refreshed before it is next used.
    if (this.phase === 'timers') writer.clock(this.timers.time);
  }

  private hasActiveWork(): boolean {
    return this.activeHandles > 0 || this.activeRequests > 0 || !this.pool.isIdle;
  }

  private beginIteration(): void {
    this.iteration++;
    this.phase = undefined;
    this.choices.checkpoint('iteration', this);
  }

  /** False once poll has blocked for ever: the phases after it are never reached. */
  private enter(phase: Phase): boolean {
    if (this.poller.blockedForever) return false;
    this.phase = phase;
    this.tracer?.emit({ type: 'phase', phase, iteration: this.iteration });
    return true;
  }
}

function callActive(handles: readonly PhaseHandle[]): void {
  for (const handle of handles) if (handle.active) handle.callback();
}
