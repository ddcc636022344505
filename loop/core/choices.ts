/**
 * The seam. Whatever a real run leaves to chance, the loop asks of `Choices`: what time it is,
 * which of two moments comes first, which pool job has finished, which socket the kernel reports.
 * One implementation follows a schedule; the search supplies another that tries every answer.
 */
import type { KernelPoint, StallPoint } from './schedule.ts';

/** `ms` after a clock reading. During a search readings are unknowns: compare only by `isBefore`. */
export interface Instant {
  readonly reading: number;
  readonly ms: number;
}

export function later(instant: Instant, ms: number): Instant {
  return { reading: instant.reading, ms: instant.ms + ms };
}

export interface FileAccess {
  readonly path: string;
  readonly writes: boolean;
}

/** Whether it can matter which of two users of files goes first. A folder covers what is in it. */
export function conflict(a: readonly FileAccess[], b: readonly FileAccess[]): boolean {
  const covers = (outer: string, inner: string): boolean => `${inner}/`.startsWith(`${outer}/`);
  return a.some((x) =>
    b.some((y) => (x.writes || y.writes) && (covers(x.path, y.path) || covers(y.path, x.path))),
  );
}

/** A pool job, as the seam sees it. */
export interface JobInFlight {
  readonly id: number;
  readonly api: string;
  readonly line: number;
  readonly files: readonly FileAccess[];
  /** When its current trip nominally ends; undefined for one that takes no time. */
  readonly due: Instant | undefined;
  /** `Choices.busy` when it last had a chance to finish. */
  readonly busySince: number;
  /** Submitted during this very poll, by a socket's callback that ran before the pool's wake-up. */
  readonly isLatecomer: boolean;
}

/** One poll's view of the pool. */
export interface PoolPoll {
  readonly iteration: number;
  /** The latest that the poll can end: now if it cannot block, undefined if it has no timeout. */
  readonly horizon: Instant | undefined;
  /** Set once the poll has come to the pool's wake-up, and takes the jobs that have finished by then. */
  readonly isTakingJobs?: boolean;
  /** `Choices.busy` when the poll began, or when it came to the wake-up. */
  readonly busy: number;
  readonly jobs: PoolJobs;
}

export interface PoolJobs {
  /** Jobs on a thread that could call back next, in the order that they started. */
  finishable(): readonly JobInFlight[];
  /** Queued jobs that could have got ahead on their earlier trips. */
  overtaking(): readonly JobInFlight[];
  /** Every job that is on a thread. */
  readonly running: readonly JobInFlight[];
}

export interface EffectPoint {
  readonly before: 'poll' | 'sync-call';
  readonly occurrence: number;
}

/** What is not left to chance when a descriptor is reported. */
export interface Report {
  /** It is never reported before this other one. */
  readonly after?: number | undefined;
  /** It is no traffic, so it cannot miss a poll. */
  readonly certain?: boolean;
  /** The program never hears of it, so its place among the others makes no difference. */
  readonly silent?: boolean;
}
export type Reports = ReadonlyMap<number, Report>;

/** Receives all of the loop's state that the callbacks run so far do not determine. */
export interface StateWriter {
  value(value: number | string): void;
  /** Which timer comes next in a list. */
  timer(id: number): void;
  /** A moment in the past or the future, such as a timer's start. */
  instant(instant: Instant): void;
  /** A copy of the clock, which may or may not coincide with one of those. */
  clock(instant: Instant): void;
}

export interface StateSource {
  writeState(writer: StateWriter): void;
}

export type EntryKind =
  'timer' | 'immediates' | 'job' | 'descriptor' | 'pending' | 'close' | 'drain';

export interface Choices {
  /** Reads the clock. Time can be lost only before a reading that names its point. */
  now(point?: StallPoint): Instant;
  isBefore(a: Instant, b: Instant): boolean;
  /** The clock as a number of ms since the start, for the program and the trace. */
  readonly elapsed: number;
  /** The program keeps the thread busy. */
  spend(ms: number): void;
  /** All the time spent so. */
  readonly busy: number;

  /** Poll blocks until `until`, or until `waker` finishes. */
  sleep(until: Instant, poll: PoolPoll, waker: JobInFlight | undefined): void;
  /** The job that calls back next in this poll, if any. */
  nextJob(poll: PoolPoll): JobInFlight | undefined;
  /** `job` calls back now, whatever its nominal duration. */
  jobFinishes(job: JobInFlight): void;
  /** Which of the jobs that are about to touch a file does so next, if any. */
  nextEffect(jobs: readonly JobInFlight[], point: EffectPoint): JobInFlight | undefined;
  /** Something is about to use `files` while `others` are in flight. */
  filesUsed(files: readonly FileAccess[], others: Iterable<JobInFlight>): void;
  /** Which of the ready descriptors the kernel reports, and in what order. */
  report(ready: readonly number[], iteration: number, known: Reports): readonly number[];
  /** Whether the kernel gives the rarer of its two answers. */
  kernelVaries(before: KernelPoint, occurrence: number): boolean;

  /** The loop enters JavaScript. These entries alone determine the program's state. */
  entered(kind: EntryKind, id: number): void;
  /** A place where two runs can be in the same state, however they got there. */
  checkpoint(place: string, state: StateSource): void;
}

/** The descriptor through which the pool wakes the loop. Sockets count from 1. */
export const POOL_DESCRIPTOR = 0;
