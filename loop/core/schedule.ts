/**
 * A schedule lists how a run departs from the default one. Each departure names its place, so a
 * stored schedule still means the same when the loop learns to ask a new question.
 */

export const SCHEDULE_VERSION = 1;

export interface Schedule {
  readonly version: typeof SCHEDULE_VERSION;
  readonly departures: readonly Departure[];
}

export const DEFAULT_SCHEDULE: Schedule = { version: SCHEDULE_VERSION, departures: [] };

/**
 * The places where time lost by the main thread can matter. `timer-start` is a `setTimeout`, a
 * `setInterval`, a `refresh()` or a new round of an interval; `job-start` is the submission of a
 * pool job that takes time; `clock-read` is the program's own `Date.now()` or the like;
 * `socket-write` is a write whose timing decides whether small writes are held back.
 */
export const STALL_POINTS = [
  'timer-start',
  'timers-phase',
  'poll-phase',
  'job-start',
  'clock-read',
  'socket-write',
] as const;
export type StallPoint = (typeof STALL_POINTS)[number];

/** The main thread loses `ms` just before it reaches a point for the nth time, counted from 1. */
export interface Stall {
  readonly kind: 'stall';
  readonly before: StallPoint;
  readonly occurrence: number;
  readonly ms: number;
}

/**
 * In this iteration's poll these pool jobs call back first, in this order. With `only`, no others
 * do, and the loop may sleep past them. `wait` cuts short the sleep for the first, to that many ms.
 */
export interface FinishJobs {
  readonly kind: 'finish-jobs';
  readonly iteration: number;
  readonly jobs: readonly number[];
  readonly only: boolean;
  readonly wait?: number;
}

/**
 * Jobs that touch the same file take effect in this order, and only these, in this iteration's
 * poll (`before: 'poll'`) or ahead of the nth synchronous file call (`before: 'sync-call'`).
 */
export interface ApplyEffects {
  readonly kind: 'apply-effects';
  readonly before: 'poll' | 'sync-call';
  readonly occurrence: number;
  readonly jobs: readonly number[];
}

/** In this iteration's poll the kernel reports only these descriptors, in this order. */
export interface ReportDescriptors {
  readonly kind: 'report-descriptors';
  readonly iteration: number;
  readonly descriptors: readonly number[];
}

/** This pool job calls back only when nothing else can happen, or from iteration `until` on. */
export interface HoldJob {
  readonly kind: 'hold-job';
  readonly job: number;
  readonly until: number;
}

/**
 * The places where Windows' kernel can behave in a second, rarer way. At `socket-read`, what the
 * peer has sent has not arrived yet. At `socket-close`, cancelling a request resets the connection.
 * At `broken-write`, a reset connection is reported as aborted.
 */
export type KernelPoint = 'socket-read' | 'socket-close' | 'broken-write';

/** The kernel gives its second answer when a point is reached for the nth time, counted from 1. */
export interface VaryKernel {
  readonly kind: 'vary-kernel';
  readonly before: KernelPoint;
  readonly occurrence: number;
}

export type Departure =
  Stall | FinishJobs | HoldJob | ApplyEffects | ReportDescriptors | VaryKernel;

/** A departure that a traced run could have taken, for a learner who plays scheduler. */
export interface Opening {
  /** The index of the trace event before which it would take effect. */
  readonly step: number;
  /** For a stall, `ms` is only a suggestion. */
  readonly departure: Departure;
  /** A sentence for people: "Finish fs.stat (line 4) first". */
  readonly description: string;
}
