import type { Program } from '../../../loop/core/program.ts';
import type { Settings } from '../../../loop/core/run.ts';
import { DEFAULT_SCHEDULE } from '../../../loop/core/schedule.ts';
import type { ConstructName } from '../../puzzles/constructs.ts';

/** What marking needs of a `schedule`, `fix` or `build` exercise. Plain data, with no solution. */
export type ExerciseTask = ScheduleTask | CodeTask;
export type TaskKind = ExerciseTask['kind'];

export interface ScheduleTask {
  readonly kind: 'schedule';
  readonly program: Program;
  readonly settings: Settings;
  /** Lines that the run must print, in this order, among any others. */
  readonly goal: readonly string[];
}

export interface CodeTask {
  readonly kind: 'fix' | 'build';
  readonly starter: Program;
  readonly settings: Settings;
  /** The id of the exercise whose answer this one extends. */
  readonly continues?: string;
  /** Statements that call `load()` for the answer's exports, and `report()` what it does. */
  readonly harness: string;
  readonly cases: readonly Case[];
  /** What to make fresh programs from, for a loop that must not have learnt the recorded ones. */
  readonly unseen?: readonly ConstructName[];
}

/** One trial of an answer. `$a` to `$z` stand for words that differ from answer to answer. */
export interface Case {
  /** A fact about a right answer: "calls back once when the list is empty". */
  readonly name: string;
  /** Any JSON; the harness has it as `input`. */
  readonly input?: unknown;
  readonly files?: Readonly<Record<string, string>>;
  /** A program that the harness can run on the answer, as `program(globals)`. */
  readonly program?: string;
  /** False for a case that is run in the usual order alone: one that is large, or measures time. */
  readonly search?: boolean;
  /** What the harness must report, in every possible order. */
  readonly expect: readonly string[];
}

/** The code that a learner is shown. */
export const programOf = (task: ExerciseTask): Program =>
  task.kind === 'schedule' ? task.program : task.starter;

export function starterOf(task: ExerciseTask): string {
  return task.kind === 'schedule'
    ? `${JSON.stringify(DEFAULT_SCHEDULE, null, 2)}\n`
    : task.starter.source;
}

/** A prediction has no task. */
export function answerExtension(task: ExerciseTask | undefined): string {
  if (!task) return '.txt';
  if (task.kind === 'schedule') return '.json';
  return task.starter.filename.endsWith('.ts') ? '.ts' : '.js';
}

export function reachesGoal(goal: readonly string[], lines: readonly string[]): boolean {
  return lines.reduce((met, line) => (line === goal[met] ? met + 1 : met), 0) === goal.length;
}
