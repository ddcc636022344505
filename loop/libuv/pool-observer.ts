/**
 * No part of libuv. It shows the seam what is in the pool, and tells the search what each job
 * uses, so that `thread-pool.ts` need not.
 */
import type { Choices, PoolJobs, StateSource, StateWriter } from '../core/choices.ts';
import { type FileAccess, PROGRAM } from '../core/touches.ts';
import type { PoolJob } from './job.ts';

interface ObservedPool {
  readonly onThreads: readonly PoolJob[];
  readonly queue: ReadonlySet<PoolJob>;
  readonly inFlight: ReadonlySet<PoolJob>;
  isVisible(job: PoolJob): boolean;
  finishable(): PoolJob[];
  overtaking(): PoolJob[];
}

export interface RestOfLoop {
  readonly hasWorkBesidesJobs: boolean;
}

export class PoolObserver implements PoolJobs, StateSource {
  readonly running: readonly PoolJob[];
  readonly inFlight: ReadonlySet<PoolJob>;
  private readonly pool: ObservedPool;
  private readonly choices: Choices;
  private readonly rest: RestOfLoop;

  constructor(pool: ObservedPool, choices: Choices, rest: RestOfLoop) {
    this.running = pool.onThreads;
    this.inFlight = pool.inFlight;
    this.pool = pool;
    this.choices = choices;
    this.rest = rest;
  }

  get isCrowded(): boolean {
    return this.pool.queue.size > 0;
  }

  get isAllThatIsLeft(): boolean {
    return !this.rest.hasWorkBesidesJobs;
  }

  finishable(): PoolJob[] {
    return this.pool.finishable();
  }

  overtaking(): PoolJob[] {
    return this.pool.overtaking();
  }

  justSent(): PoolJob[] {
    return [...this.inFlight].filter((job) => !this.pool.isVisible(job));
  }

  /** Jobs are numbered and queued in order, so two steps that each submit one cannot be swapped. */
  submissionBegins(): void {
    this.choices.touches?.touch(PROGRAM);
  }

  filesUsed(files: readonly FileAccess[]): void {
    this.choices.filesUsed(files, this);
  }

  syncCallMade(files: readonly FileAccess[], api: string): void {
    this.choices.syncCallMade(files, api);
  }

  /** A thread's work is a step of its own only if the program can see it or get in its way. */
  tripWorks(job: PoolJob): void {
    if (!job.worked && (job.isWatched || job.isDisturbed?.()))
      this.choices.entered('trip', job.id + job.tripNumber * 2 ** 32);
  }

  tripEnds(job: PoolJob): void {
    this.choices.jobFinishes(job);
  }

  /** For a disturbed job it does matter which trip was late, as if the program had changed the file. */
  jobEnds(job: PoolJob): void {
    if (job.isDisturbed?.()) this.filesUsed(job.files.map(({ path }) => ({ path, writes: true })));
  }

  /** A callback that only fills a place in a `Promise.all` is the job's own step, not the program's. */
  callbackBegins(job: PoolJob): void {
    const { touches } = this.choices;
    const joins = touches !== undefined && job.joins?.() !== undefined;
    if (joins && job.hasFailed) touches.joinFailed();
    this.choices.entered('job', job.id, joins && !job.hasFailed ? job : undefined);
    touches?.touch(job);
  }

  writeState(writer: StateWriter): void {
    const running = this.running.toSorted((a, b) => a.id - b.id);
    writer.value(running.length);
    for (const job of [...running, ...this.pool.queue]) {
      const flags = Number(job.worked) * 2 + Number(this.pool.isVisible(job));
      writer.value(`${job.id}.${job.tripNumber}.${flags}.${job.busySince}`);
      const moment = job.due ?? job.submittedAt;
      if (moment) writer.instant(moment);
    }
  }
}
