/**
 * libuv's thread pool. Jobs start first in, first out, and call back in the order that they finish.
 *
 * A job such as `readFile` makes several trips to the pool (open, stat, read, close), and only the
 * last calls the program back. So the earlier, hidden trips simply end as soon as they can, one in
 * each iteration, and the seam is asked only when the last one ends: a program cannot tell which
 * trip was the late one.
 *
 * There is one exception. After an uncaught exception, ticks can be left queued, and the end of any
 * trip runs them. Until they have run, the seam is asked about every trip.
 */
import { type Choices, type EffectPoint, type Instant, later } from '../core/choices.ts';
import type { FileAccess } from '../core/touches.ts';
import type { TaskId } from '../core/trace.ts';
import type { Tracer } from '../core/tracer.ts';
import { type Outcome, PoolJob, type Work } from './job.ts';
import { PoolObserver, type RestOfLoop } from './pool-observer.ts';

/**
 * Node, as the pool sees it. It gets control between a job's trips, to send the job on the next.
 */
export interface PoolUser {
  /** Called once, at first use, as libuv reads `UV_THREADPOOL_SIZE`. */
  poolSize(): number;
  /** Whether an exception has left ticks or microtasks queued. */
  readonly hasLeftovers: boolean;
  runLeftovers(): void;
}

export class ThreadPool {
  tripsSent = 0;
  /** The iteration whose poll began last. A job submitted since then must wait for the next. */
  private polled = 0;
  private lastJobId = 0;
  private syncCalls = 0;
  private timedTrips = 0;
  private readonly threads: (PoolJob | undefined)[] = [];
  readonly onThreads: PoolJob[] = [];
  readonly queue = new Set<PoolJob>();
  readonly inFlight = new Set<PoolJob>();
  readonly observer: PoolObserver;
  private readonly latecomers: PoolJob[] = [];
  private size: number | undefined;
  private readonly user: PoolUser;
  private readonly choices: Choices;
  private readonly tracer: Tracer | undefined;

  constructor(choices: Choices, tracer: Tracer | undefined, user: PoolUser, rest: RestOfLoop) {
    this.choices = choices;
    this.tracer = tracer;
    this.user = user;
    this.observer = new PoolObserver(this, choices, rest);
  }

  get isIdle(): boolean {
    return this.inFlight.size === 0;
  }

  get jobsSubmitted(): number {
    return this.lastJobId;
  }

  get hasTimedJobs(): boolean {
    return this.timedTrips > 0;
  }

  submit<Result>(work: Work<Result>, task: TaskId, done: (outcome: Outcome<Result>) => void): void {
    const origin = { id: ++this.lastJobId, task, line: this.tracer?.line ?? 0 };
    const job = new PoolJob(work, origin, (outcome) => done(outcome as Outcome<Result>));
    this.observer.submissionBegins();
    this.enqueueNextTrip(job);
    this.observer.filesUsed(job.files);
    this.inFlight.add(job);
  }

  /** The main thread is about to use files that the threads may have got to first. */
  beforeSyncCall(files: readonly FileAccess[], api: string): void {
    this.observer.filesUsed(files);
    const point: EffectPoint = { before: 'sync-call', occurrence: ++this.syncCalls, files };
    while (this.applyNextEffect(this.onThreads, point));
    this.observer.syncCallMade(files, api);
  }

  beginPoll(iteration: number): void {
    this.polled = iteration;
    for (const job of this.latecomers.splice(0)) job.isLatecomer = false;
  }

  /** Whether the end of a trip that calls nobody back could be what wakes this poll. */
  get hasJobsMidway(): boolean {
    return this.onThreads.some((job) => job.tripNumber > 1);
  }

  /** Jobs that this poll's callbacks have submitted so far may finish in time for its wake-up. */
  admitLatecomers(submittedBefore: number): boolean {
    if (this.lastJobId === submittedBefore) return false;
    const latecomers = [...this.inFlight].filter((job) => job.id > submittedBefore);
    for (const job of latecomers) [job.isLatecomer, job.visibleFrom] = [true, this.polled];
    this.latecomers.push(...latecomers);
    return true;
  }

  /** Ends every trip that takes no time and calls nobody back. Says whether there was one. */
  endHiddenTrips(): boolean {
    if (this.onThreads.length === 0) return false;
    let ended = false;
    for (let job = this.nextHiddenTrip(); job; job = this.nextHiddenTrip()) {
      this.finishTrip(job);
      ended = true;
    }
    return ended;
  }

  /** The jobs whose trip could end in this poll. */
  finishable(): PoolJob[] {
    return this.onThreads.filter((job) => this.isVisible(job));
  }

  /** With a second thread, a job of several trips can pass those that were submitted before it. */
  overtaking(): PoolJob[] {
    if (this.size === 1 || !this.onThreads.some((job) => job.tripNumber > 1)) return [];
    return [...this.queue].filter(
      (job) =>
        this.isVisible(job) && job.tripNumber > 1 && !job.trip.touchesFiles && !job.trip.duration,
    );
  }

  /** Ends a job's trip, and calls back if it was the last. */
  finish(id: number): void {
    const job = this.onThreads.find((running) => running.id === id) ?? this.overtake(id);
    if (job === undefined) return;
    this.observer.tripEnds(job);
    this.work(job);
    if (!job.isLastTrip) {
      this.finishTrip(job);
      this.user.runLeftovers();
      return;
    }
    this.observer.jobEnds(job);
    this.inFlight.delete(job);
    this.release(job);
    this.observer.callbackBegins(job);
    job.callBack();
  }

  /** Marks that the jobs still on a thread were passed over by this poll: see `busySince`. */
  endPoll(busy: number): void {
    for (const job of this.onThreads) job.busySince = Math.max(job.busySince, busy);
  }

  isVisible(job: PoolJob): boolean {
    return job.visibleFrom <= this.polled;
  }

  /** Lets the trips that take no time do their work, and returns one that is not its job's last. */
  private nextHiddenTrip(): PoolJob | undefined {
    const point: EffectPoint = { before: 'poll', occurrence: this.polled, pool: this.observer };
    const instant = this.finishable().filter((job) => job.due === undefined);
    while (this.applyNextEffect(instant, point));
    for (const job of instant) {
      if (job.trip.touchesFiles && !job.worked) job.visibleFrom = this.polled + 1;
      else this.work(job);
    }
    if (this.user.hasLeftovers) return undefined;
    return instant.find((job) => job.worked && !job.isLastTrip);
  }

  /** Lets one of `jobs` read or change its file now, if the seam picks one. Says whether it did. */
  private applyNextEffect(jobs: readonly PoolJob[], point: EffectPoint): boolean {
    const waiting = jobs.filter((job) => job.trip.touchesFiles && !job.worked);
    const chosen = waiting.length > 0 ? this.choices.nextEffect(waiting, point) : undefined;
    for (const job of waiting) if (job === chosen) this.work(job);
    return chosen !== undefined;
  }

  private work(job: PoolJob): void {
    this.observer.tripWorks(job);
    job.work();
  }

  private finishTrip(job: PoolJob): void {
    this.release(job);
    this.enqueueNextTrip(job);
  }

  private enqueueNextTrip(job: PoolJob): void {
    this.tripsSent++;
    job.beginNextTrip();
    job.visibleFrom = this.polled + 1;
    job.submittedAt = job.trip.duration ? this.choices.now('job-start') : undefined;
    if (job.submittedAt) this.timedTrips++;
    this.queue.add(job);
    this.traceSubmission(job);
    this.startQueuedJobs(undefined);
  }

  private release(job: PoolJob): void {
    if (job.submittedAt) this.timedTrips--;
    // A thread moves on when its job ends, even if the main thread is busy and hears of it later.
    const now = this.choices.now();
    const matters = this.queue.size > 0 || this.tracer !== undefined;
    const freeAt = matters && job.due && this.choices.isBefore(job.due, now) ? job.due : now;
    this.leaveThread(job, freeAt);
    this.startQueuedJobs(freeAt);
  }

  private startQueuedJobs(threadFreeAt: Instant | undefined): void {
    this.size ??= this.user.poolSize();
    const slowLimit = (this.size + 1) >> 1;
    for (const job of this.queue) {
      if (this.onThreads.length >= this.size) return;
      if (job.slow && this.onThreads.filter((other) => other.slow).length >= slowLimit) continue;
      this.start(job, threadFreeAt);
    }
  }

  private start(job: PoolJob, threadFreeAt: Instant | undefined): void {
    this.queue.delete(job);
    const free = this.threads.indexOf(undefined);
    const thread = free < 0 ? this.threads.length : free;
    this.threads[thread] = job;
    this.onThreads.push(job);
    job.busySince = this.choices.busy;
    let startedAt = job.submittedAt;
    if (startedAt) {
      if (threadFreeAt && this.choices.isBefore(startedAt, threadFreeAt)) startedAt = threadFreeAt;
      job.due = later(startedAt, job.trip.duration ?? 0);
    }
    this.tracer?.emit({ type: 'jobStarted', job: job.id, thread }, job.line, startedAt?.ms);
  }

  private leaveThread(job: PoolJob, at?: Instant): void {
    const thread = this.threads.indexOf(job);
    this.threads[thread] = undefined;
    this.onThreads.splice(this.onThreads.indexOf(job), 1);
    this.tracer?.emit({ type: 'jobFinished', job: job.id, thread }, job.line, at?.ms);
  }

  /** Swaps a queued job with the last one to start, as if it had been the quicker until now. */
  private overtake(id: number): PoolJob | undefined {
    const job = this.overtaking().find((queued) => queued.id === id);
    const displaced = this.onThreads.findLast((running) => running.tripNumber > 1);
    if (job === undefined || displaced === undefined) return undefined;
    this.leaveThread(displaced);
    this.start(job, undefined);
    const behind = [...this.queue];
    this.queue.clear();
    for (const queued of [displaced, ...behind]) this.queue.add(queued);
    this.traceSubmission(displaced);
    return job;
  }

  private traceSubmission({ id, tripNumber, api, task, line }: PoolJob): void {
    this.tracer?.emit({ type: 'jobSubmitted', job: id, trip: tripNumber, api, task }, line);
  }
}
