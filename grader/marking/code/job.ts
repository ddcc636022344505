/**
 * What crosses the wall of the box, in each direction. No expected result goes in, and no verdict
 * comes out.
 */
import type { Stop } from '../../../loop/core/halt.ts';
import type { Program } from '../../../loop/core/program.ts';
import type { Limits, Settings } from '../../../loop/core/run.ts';
import type { Schedule } from '../../../loop/core/schedule.ts';
import type { Case } from './task.ts';

export type Job = ScheduleJob | CodeJob;

export interface ScheduleJob {
  readonly kind: 'schedule';
  readonly program: Program;
  readonly settings: Settings;
  readonly schedule: Schedule;
}

export type Trial = Omit<Case, 'name' | 'expect'>;

export interface CodeJob {
  readonly kind: 'code';
  readonly answer: string;
  readonly harness: string;
  readonly settings: Settings;
  readonly trials: readonly Trial[];
  /** Our own programs, run without the answer and before it. */
  readonly controls: readonly Program[];
  /** Opens each line of the harness's. The answer cannot learn it, and so cannot print one. */
  readonly secret: string;
}

/** One way in which a run can go. */
export interface Outcome {
  readonly lines: readonly string[];
  /** The harness's account of what happened, for people. It is never marked. */
  readonly notes: readonly string[];
  /** What has to happen for it, as a clause that names lines of the program. */
  readonly when?: string;
  readonly schedule: Schedule;
  readonly stop?: Stop;
}

export interface Outcomes {
  /** Cheapest first. */
  readonly outcomes: readonly Outcome[];
  /** Why there may be others. */
  readonly incomplete?: string;
}

export interface Finished {
  /** One for each trial, until the first that has failed whatever was expected. */
  readonly trials: readonly Outcomes[];
  /** What each control printed. */
  readonly controls: readonly (readonly string[])[];
  /** The answer as plain JavaScript. */
  readonly script: string;
}

/** `failed` is a sentence: the answer does not parse, or the box had to end the job. */
export type JobResult = Finished | { readonly failed: string };
export type RunJob = (job: Job) => Promise<JobResult>;

/** A backstop. The limits below are counted, so they fall alike on every machine, and far sooner. */
export const JOB_TIMEOUT_MS = 30_000;
export const MAX_ANSWER_CHARACTERS = 100_000;
export const MAX_REPLAYS = 2_000;
export const ANSWER_LIMITS: Partial<Limits> = {
  steps: 3_000_000,
  jobsPerDrain: 10_000,
  callbacks: 500,
  outputLines: 2_000,
  outputCharacters: 200_000,
};
