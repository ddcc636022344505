import type { Tier } from '../../loop/core/orders.ts';
import type { Program } from '../../loop/core/program.ts';

export const EXERCISE_KINDS = ['predict', 'schedule', 'fix', 'build'] as const;
export type ExerciseKind = (typeof EXERCISE_KINDS)[number];

/** These end every `predict` prompt, whatever its program does, so that they give nothing away. */
export const STDOUT_REMINDER = 'Only stdout counts: leave out errors and anything else on stderr.';
export const RACE_REMINDER = 'If several orders are possible, give at least two.';

interface ExerciseBase {
  readonly id: string;
  readonly title: string;
  /** The slug of the lesson that it belongs to. */
  readonly lesson: string | null;
  /** Its place in the course; ties go by id. */
  readonly position: number;
  /** From 1 to 5. */
  readonly difficulty: number;
  /** Markdown, as are the hints and the explanation. */
  readonly prompt: string;
  readonly hints: readonly string[];
  readonly explanation: string;
  readonly points: number;
  /** The Node major that it is marked on. Null for a bare program: the Node in use. */
  readonly node: number | null;
  readonly folder: string;
}

export interface PredictExercise extends ExerciseBase {
  readonly kind: 'predict';
  readonly program: Program;
  readonly programPath: string;
  /** The tier that its author meant it to have. */
  readonly tier?: Tier;
  /** Lines that it never prints, offered as tiles among those that it does. */
  readonly decoys: readonly string[];
}

/** Its task is in other files of its folder. */
export interface TaskExercise extends ExerciseBase {
  readonly kind: Exclude<ExerciseKind, 'predict'>;
}

export type Exercise = PredictExercise | TaskExercise;
