/**
 * What crosses the wall of the box, in each direction. No expected result goes in, and no verdict
 * comes out.
 */

import type { Stop } from '../../../loop/core/halt.ts';
import type { Program } from '../../../loop/core/program.ts';
import type { Project } from '../../../loop/core/project.ts';
import type { Limits, Settings } from '../../../loop/core/run.ts';
import type { Schedule } from '../../../loop/core/schedule.ts';
import type { Effort } from '../../../loop/explore/find-difference.ts';
import type { LoadTiming } from './assemble.ts';
import type { Case } from './task.ts';
import type { AnswerScript } from './to-script.ts';

export type BoxJob = ScheduleJob | CodeJob;

export interface ScheduleJob {
  readonly kind: 'schedule';
  readonly program: Program;
  readonly settings: Settings;
  readonly schedule: Schedule;
}

export interface ScheduleResult {
  readonly lines: readonly string[];
  readonly stop?: Stop;
  /** The schedule in words. */
  readonly steps: readonly string[];
}

export interface BoxCase extends Omit<Case, 'name' | 'expect'> {
  /** A checksum of the expected lines lets the box stop at the first failure. It decides no verdict. */
  readonly checksum?: number;
}

/** Only 16 bits, so that an answer cannot work out the expected lines from it. */
export function checksumOf(lines: readonly string[]): number {
  let sum = 0;
  for (const character of JSON.stringify(lines))
    sum = (sum * 31 + character.charCodeAt(0)) % 65_521;
  return sum;
}

export interface CodeJob {
  readonly kind: 'code';
  readonly answer: string;
  readonly harness: string;
  /** The files that the starter imports, which the answer may import too. */
  readonly project?: Project;
  readonly settings: Settings;
  readonly trials: readonly BoxCase[];
  /** Our own programs, run without the answer and before it. Each is then one more trial. */
  readonly controls: readonly Program[];
  readonly effort: Effort;
}

/** Something that the harness said, and the answer's line that led to it. */
export interface Said {
  readonly text: string;
  readonly line?: number;
}

/** How a run ended, if not as it should. */
export interface Ending extends Said {
  readonly kind: 'failed' | 'exception' | 'rejection' | 'misfit' | 'exit' | 'unloaded' | 'stop';
  readonly stop?: Stop;
}

/** One way in which a run can go. */
export interface CaseRun {
  readonly reports: readonly Said[];
  /** The harness's account of what happened, for people. It is never marked. */
  readonly notes: readonly Said[];
  readonly ending?: Ending;
  /** The answer's line that ran last. */
  readonly lastLine?: number;
  /** An export that the harness asked for in vain. */
  readonly missingExport?: string;
  /** The first of Node's own properties that the answer tried to change. */
  readonly patch?: Said;
  readonly schedule: Schedule;
  /** The schedule in words. */
  readonly steps: readonly string[];
  /** The settings under which the schedule replays. */
  readonly settings: Settings;
}

export interface CaseRuns {
  /** The usual one, and then one that differs, if any was found. */
  readonly outcomes: readonly CaseRun[];
  /** Why the search may have missed a run that differs. */
  readonly incomplete?: string;
  readonly polls?: boolean;
}

export interface CodeResult {
  /** One for each trial, until the first that has failed. */
  readonly trials: readonly CaseRuns[];
  /** What each control printed. */
  readonly controls: readonly (readonly string[])[];
  readonly script: AnswerScript;
  readonly loading: LoadTiming;
}

/** The answer is to blame, as this sentence says: it does not parse, or it ran out of memory. */
export interface Failed {
  readonly failed: string;
}

/** The box gave no result, as this clause says. The answer may not be to blame. */
export interface Lost {
  readonly lost: string;
}

export type ResultOf<Kind extends BoxJob> =
  (Kind extends CodeJob ? CodeResult : ScheduleResult) | Failed | Lost;
export type JobResult = ResultOf<BoxJob>;
export type RunJob = (job: BoxJob) => Promise<JobResult>;

/** A backstop. The limits below are counted, so they fall alike on every machine, and far sooner. */
export const JOB_TIMEOUT_MS = 60_000;
export const MAX_ANSWER_CHARACTERS = 100_000;
export const ANSWER_LIMITS = {
  steps: 5_000_000,
  jobsPerDrain: 100_000,
  callbacks: 20_000,
  // Only the box's deadline may depend on the machine, since that one blames nobody.
  wallMs: Number.MAX_SAFE_INTEGER,
} as const satisfies Partial<Limits>;
/** For what an answer does as it loads, such as a demo with slow work in it. */
export const LOADING_STEPS = 200_000_000;
/** The loop's turns in a ms: few, so that code which spins on immediates gets through a timed case. */
export const SLOW_TURNS = 10;

/** Most wrong answers show it early, so every case gets a glance before any gets a long search. */
export const GLANCE: Effort = { maxReplays: 400, wait: 300, longestWait: 120_000 };
export const LONG_SEARCH: Effort = { maxReplays: 20_000, wait: 0, longestWait: 0 };

const ATTEMPTS = 2;

/** A box that was killed or paused may well succeed the next time. */
export async function runWithRetry<Kind extends BoxJob>(
  run: RunJob,
  job: Kind,
): Promise<ResultOf<Kind>> {
  for (let attempt = 1; ; attempt++) {
    const result = await run(job);
    if (!('lost' in result) || attempt === ATTEMPTS) return result as ResultOf<Kind>;
  }
}
