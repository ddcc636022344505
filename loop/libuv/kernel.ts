/**
 * What poll asks of the operating system, as `epoll_wait` would answer it. A real kernel leaves to
 * chance when a sleep ends and in what order descriptors are reported, so both go through the seam.
 */
import {
  type Choices,
  type Instant,
  type JobInFlight,
  POOL_DESCRIPTOR,
  type PoolPoll,
} from '../core/choices.ts';
import { KernelObserver, type ObservedWatcher } from './kernel-observer.ts';
import type { WakeUp } from './wake-up.ts';

/** A socket, or anything else that the kernel can report as ready. */
export interface Watcher extends ObservedWatcher {
  readonly descriptor: number;
  readonly onReady: () => void;
}

/** What one poll found. A watcher that an earlier callback of the batch has closed is left out. */
export type Batch = Iterable<Watcher>;

export class Kernel {
  /** Whether the latest poll was free to sleep. */
  blocked = false;
  readonly observer: KernelObserver;
  private lastDescriptor = POOL_DESCRIPTOR;
  private readonly ready = new Map<number, Watcher>();
  private readonly wakeUp: WakeUp;
  private readonly choices: Choices;
  private readonly sleepForever: () => never;

  constructor(wakeUp: WakeUp, choices: Choices, sleepForever: () => never) {
    this.wakeUp = wakeUp;
    this.choices = choices;
    this.sleepForever = sleepForever;
    this.observer = new KernelObserver(this.ready, choices);
  }

  watch(onReady: () => void, subject?: object): Watcher {
    this.observer.descriptorOpens();
    return { descriptor: ++this.lastDescriptor, onReady, subject };
  }

  /** The next poll calls the watcher, once. One that leaves something unread signals again. */
  signal(watcher: Watcher): void {
    this.ready.set(watcher.descriptor, watcher);
  }

  forget(watcher: Watcher): void {
    this.ready.delete(watcher.descriptor);
  }

  /** The clock as poll begins. Time lost here matters only to a job that takes time. */
  now(): Instant {
    return this.choices.now(this.wakeUp.pool.hasTimedJobs ? 'poll-phase' : undefined);
  }

  /** Sleeps until something is ready, or `until` at the latest. */
  wait(until: Instant | undefined): Batch | undefined {
    const { choices, wakeUp, ready } = this;
    const now = choices.now();
    const hasNews = wakeUp.beginPoll() || ready.size > 0;
    this.blocked = !hasNews && (until === undefined || choices.isBefore(now, until));
    const poll = wakeUp.viewOfPool(this.blocked ? until : now);
    const firstJob = wakeUp.pool.isIdle ? undefined : choices.nextJob(poll);
    if (this.blocked) this.sleep(poll, firstJob);

    if (!firstJob) wakeUp.pool.endPoll(poll.busy);
    const isWoken = firstJob !== undefined || wakeUp.isSignalled;
    if (!isWoken && ready.size === 0) return undefined;
    const descriptors = [...ready.keys()];
    if (isWoken || wakeUp.pool.hasJobsMidway) descriptors.push(POOL_DESCRIPTOR);
    this.observer.batchTaken(descriptors, firstJob);
    return this.report(descriptors, poll.iteration, firstJob);
  }

  /** `waker` is the job that ends the sleep, if one does. */
  private sleep(poll: PoolPoll, waker: JobInFlight | undefined): void {
    const { choices } = this;
    if (waker && waker.due === undefined) return;
    const { horizon } = poll;
    const wokenFirst = waker?.due && (!horizon || choices.isBefore(waker.due, horizon));
    const until = wokenFirst ? waker.due : horizon;
    if (until === undefined) {
      if (this.wakeUp.pool.isIdle) this.sleepForever();
    } else if (choices.isBefore(choices.now(), until)) choices.sleep(until, poll, waker);
  }

  private *report(
    descriptors: readonly number[],
    iteration: number,
    firstJob: JobInFlight | undefined,
  ): Batch {
    const onWakeUp = this.wakeUp.callbackFor(iteration, firstJob);
    const reported = this.choices.report(descriptors, iteration, this.ready);
    this.observer.batchBegins(reported);
    for (const descriptor of reported) {
      const watcher = this.ready.get(descriptor);
      this.observer.turnBegins(descriptor, watcher);
      if (watcher) {
        this.forget(watcher);
        yield watcher;
      } else if (descriptor === POOL_DESCRIPTOR) yield { descriptor, onReady: onWakeUp };
      this.observer.turnEnds();
    }
  }
}
