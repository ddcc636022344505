/**
 * The poll phase has no queue. It sleeps in the kernel for no longer than its timeout, and then
 * takes whatever the kernel reports: ready sockets, and the pool's wake-up.
 */
import {
  type Choices,
  type Instant,
  type JobInFlight,
  POOL_DESCRIPTOR,
  type PoolPoll,
  type Report,
  type StateSource,
  type StateWriter,
} from '../core/choices.ts';
import type { PollReason } from '../core/trace.ts';
import type { Tracer } from '../core/tracer.ts';
import type { ThreadPool } from './thread-pool.ts';

export interface PollTimeout {
  readonly reason: PollReason;
  /** When the reason is `timer`. */
  readonly deadline?: Instant;
}

/** A socket, or anything else that the kernel can report as ready. */
export interface Watcher extends Report {
  readonly descriptor: number;
  readonly onReady: () => void;
}

/** The other users of the descriptor through which the pool wakes the loop. */
export interface WakeUpSharer {
  signalled: boolean;
  callWoken(): void;
}

export class Poller {
  sharer: WakeUpSharer | undefined;
  /** Set when poll would block for ever: only another process could wake it. */
  blockedForever = false;
  /** Whether the latest poll was free to sleep. */
  blocked = false;
  private lastDescriptor = POOL_DESCRIPTOR;
  private readonly ready = new Map<number, Watcher>();
  /** What the current poll has been told and has not handled yet. */
  private reported: number[] = [];
  /** Before libuv 1.44.2, what Windows' poll had found waited for the next iteration. */
  private found = '';
  private pool: PoolPoll | undefined;
  private readonly threadPool: ThreadPool;
  private readonly choices: Choices;
  private readonly tracer: Tracer | undefined;
  private readonly loopState: StateSource;

  constructor(pool: ThreadPool, choices: Choices, tracer: Tracer | undefined, state: StateSource) {
    this.threadPool = pool;
    this.choices = choices;
    this.tracer = tracer;
    this.loopState = state;
  }

  get hasEverWatched(): boolean {
    return this.lastDescriptor !== POOL_DESCRIPTOR || this.sharer !== undefined;
  }

  watch(onReady: () => void): Watcher {
    return { descriptor: ++this.lastDescriptor, onReady };
  }

  /** The next poll calls the watcher, once. One that leaves something unread signals again. */
  signal(watcher: Watcher): void {
    this.ready.set(watcher.descriptor, watcher);
  }

  forget(watcher: Watcher): void {
    this.ready.delete(watcher.descriptor);
  }

  /** Sleeps if it may. Returns what calls back everything that the kernel then reported. */
  wait(timeout: PollTimeout, iteration: number): (() => void) | undefined {
    const mayBlock = timeout.reason === 'timer' || timeout.reason === 'no-timer';
    const now = this.choices.now(this.threadPool.hasTimedJobs ? 'poll-phase' : undefined);
    const deadline = mayBlock ? timeout.deadline : now;
    this.tracer?.emit({
      type: 'polled',
      reason: timeout.reason,
      timeout: deadline ? Math.max(0, deadline.ms - now.ms) : null,
    });

    this.threadPool.beginPoll(iteration);
    const signalled = this.sharer?.signalled ?? false;
    const woken = this.threadPool.endHiddenTrips() || signalled || this.ready.size > 0;
    const blocks = !woken && (deadline === undefined || this.choices.isBefore(now, deadline));
    const pool = this.viewOfPool(iteration, blocks ? deadline : now);
    const firstJob = this.threadPool.isIdle ? undefined : this.choices.nextJob(pool);
    this.blocked = blocks;
    if (blocks) this.sleep(pool, firstJob);

    if (!firstJob) this.threadPool.endPoll(pool.busy);
    if (!firstJob && !signalled && this.ready.size === 0) return undefined;
    const wakeUp = firstJob !== undefined || signalled || this.threadPool.hasJobsMidway;
    const descriptors = [...this.ready.keys(), ...(wakeUp ? [POOL_DESCRIPTOR] : [])];
    this.found = `${descriptors}+${firstJob?.id}`;
    return () => this.dispatch(descriptors, iteration, firstJob);
  }

  /** `wait`, for a loop that has no job and no watcher. */
  sleepUntil(deadline: Instant, iteration: number): void {
    this.threadPool.beginPoll(iteration);
    this.choices.sleep(deadline, this.viewOfPool(iteration, deadline), undefined);
  }

  writeState(writer: StateWriter): void {
    writer.value(
      `${[...this.ready.keys()]}/${this.reported}/${this.pool?.busy}/${this.sharer?.signalled}`,
    );
    if (this.found) writer.value(this.found);
    if (this.pool?.horizon && this.threadPool.hasTimedJobs) {
      writer.clock(this.pool.horizon);
    }
  }

  private sleep(pool: PoolPoll, waker: JobInFlight | undefined): void {
    if (waker && waker.due === undefined) return;
    const { horizon } = pool;
    const wokenFirst = waker?.due && (!horizon || this.choices.isBefore(waker.due, horizon));
    const until = wokenFirst ? waker.due : horizon;
    if (until === undefined) this.blockedForever = this.threadPool.isIdle;
    else if (this.choices.isBefore(this.choices.now(), until))
      this.choices.sleep(until, pool, waker);
  }

  private dispatch(
    descriptors: readonly number[],
    iteration: number,
    firstJob: JobInFlight | undefined,
  ): void {
    this.found = '';
    const submittedBefore = this.threadPool.jobsSubmitted;
    this.reported = [...this.choices.report(descriptors, iteration, this.ready)];
    for (let next = this.reported.shift(); next !== undefined; next = this.reported.shift()) {
      const watcher = this.ready.get(next);
      if (watcher) {
        this.forget(watcher);
        if (!watcher.silent) this.choices.entered('descriptor', next);
        watcher.onReady();
      } else if (next === POOL_DESCRIPTOR) {
        if (this.sharer) this.sharer.signalled = false;
        const hasLatecomers = this.threadPool.admitLatecomers(submittedBefore);
        if (firstJob || hasLatecomers) this.deliverJobs(iteration, firstJob);
        this.sharer?.callWoken();
      }
    }
  }

  /** One wake-up delivers every job that had finished by then. */
  private deliverJobs(iteration: number, firstJob: JobInFlight | undefined): void {
    const pool = { ...this.viewOfPool(iteration, this.choices.now()), isTakingJobs: true };
    this.pool = pool;
    if (!firstJob) this.threadPool.endHiddenTrips();
    for (let job = firstJob ?? this.choices.nextJob(pool); job; job = this.choices.nextJob(pool)) {
      this.threadPool.finish(job.id);
      this.threadPool.endHiddenTrips();
      this.choices.checkpoint('job', this.loopState);
    }
    this.pool = undefined;
    this.threadPool.endPoll(pool.busy);
  }

  private viewOfPool(iteration: number, horizon: Instant | undefined): PoolPoll {
    return { iteration, horizon, busy: this.choices.busy, jobs: this.threadPool };
  }
}
