/** What the grader and the preload of a real run tell each other, through files. */

export const FOLDER_VARIABLE = 'LOOPLAB_RUN';
export const INSTRUCTIONS_FILE = 'instructions.json';
export const REPORT_FILE = 'report.json';
/** A line of JSON for each `Turn`. */
export const TURNS_FILE = 'turns.jsonl';

/** The descriptor that the program turned to, and the bytes on stdout and stderr by then. */
export type Turn = readonly [descriptor: 1 | 2, stdout: number, stderr: number];

export interface Briefing {
  readonly instructions?: Instructions;
  /** Whether to log how stdout and stderr interleave. */
  readonly logsTurns: boolean;
  /** Whether the program uses `node:test`, whose reporter is then replaced by ours. */
  readonly hasTests?: boolean;
}

/**
 * The calls at which the preload gets control: a timer's start, a trip to the pool, and so on.
 * `fired` comes once a timer's callback and its microtasks have run.
 */
export type CallKind = 'timer' | 'immediate' | 'print' | 'job' | 'fired';

export function noCalls(): Record<CallKind, number> {
  return { timer: 0, immediate: 0, print: 0, job: 0, fired: 0 };
}

export type Action =
  /**
   * Until the clock has ticked this many times, which leaves a whole millisecond to run in. With
   * `polls`, only once the loop has polled that often.
   */
  | { readonly stall: number; readonly polls?: number }
  /** Hands the nth job to the pool if it was held, and gives it time to finish. */
  | { readonly release: number; readonly settleMs: number };

export interface Cue {
  readonly call: CallKind;
  /** Among the calls of its kind, from 1. */
  readonly nth: number;
  readonly when: 'before' | 'after';
  readonly action: Action;
}

export interface CuePlan {
  readonly cues: readonly Cue[];
  /** The jobs that wait for their `release`. */
  readonly hold: readonly number[];
  /** Whether to have OpenSSL ready, which takes its time at first use. */
  readonly hashes?: boolean;
}

export type Instructions =
  | {
      readonly mode: 'provoke';
      readonly plan: CuePlan;
      /** A run still going by then is waiting for a release that will never come. */
      readonly giveUpMs: number;
    }
  /** Changes nothing, and reports how busy the machine was. */
  | { readonly mode: 'watch' }
  /** Makes delays this many times as long. Never evidence. */
  | { readonly mode: 'slow-timers'; readonly factor: number }
  /** Changes what the program reads from clocks and `Math.random`. Never evidence. */
  | { readonly mode: 'skew'; readonly random: 'low' | 'high' };

export interface PreloadReport {
  /** The plan went astray, so the output is not that of a whole run. */
  readonly abandoned?: true;
  readonly calls?: readonly CallKind[];
  readonly cpuMs?: number;
  /** How long the main thread was ready to run and had no core. */
  readonly waitedMs?: number;
  /** The same two figures for Node's own start, where the system counts them. */
  readonly startUp?: { readonly cpuMs: number; readonly waitedMs: number };
}
