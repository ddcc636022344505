/** Everything that a class's marks depend on, as plain data. */
import type { Program } from '../../loop/core/program.ts';
import type { Protection } from '../box/protections.ts';
import type { Task } from '../marking/code/task.ts';
import type { Evidence, Scope } from '../marking/evidence.ts';
import type { ExerciseKind } from '../marking/exercise.ts';
import type { Person } from '../submissions/roster.ts';
import type { Problem } from '../submissions/submission.ts';

export interface PredictionBasis {
  readonly program: Program;
  readonly evidence: Evidence;
  readonly scope: Scope;
}

/** What an answer is marked against. */
export type Basis = PredictionBasis | { readonly task: Task };

export interface GradedExercise {
  readonly id: string;
  readonly title: string;
  readonly kind: ExerciseKind;
  readonly lesson: string | null;
  readonly points: number;
  /** Left out when nobody answered it, and when each student has a program of their own. */
  readonly basis?: Basis | undefined;
}

/** Only a `submitted` student has a mark to upload; the rest are never zeroed in an LMS. */
export const STATUSES = ['submitted', 'absent', 'late', 'unreadable'] as const;
export type Status = (typeof STATUSES)[number];

export interface Answer {
  readonly text: string;
  /** An index into the student's `sources`. */
  readonly source: number;
  /** The student's own puzzle. */
  readonly basis?: PredictionBasis | undefined;
}

export interface Student extends Person {
  readonly status: Status;
  /** False for someone who handed in but is not on the roster. */
  readonly enrolled: boolean;
  readonly sources: readonly string[];
  /** One for each exercise, in their order. */
  readonly answers: readonly (Answer | null)[];
}

export interface Override {
  readonly student: string;
  readonly exercise: string;
  /** In points. */
  readonly score: number;
  readonly reason: string;
}

export interface LateSubmission {
  readonly student: string;
  readonly file: string;
  /** As the file gives it; Canvas gives none. */
  readonly time: string | null;
}

export interface Shard {
  /** Counted from 1. */
  readonly index: number;
  readonly count: number;
  /** A digest of the whole class and its options, the same in every shard of one run. */
  readonly run: string;
}

export interface Grading {
  /** As given on the command line. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly allOrNothing: boolean;
  readonly exercises: readonly GradedExercise[];
  readonly students: readonly Student[];
  readonly overrides: readonly Override[];
  readonly late: readonly LateSubmission[];
  readonly problems: readonly Problem[];
  readonly notes: readonly string[];
  readonly protections?: readonly Protection[] | undefined;
  readonly shard?: Shard | undefined;
}

const collator = new Intl.Collator('en', { numeric: true });

export function byId(a: Person, b: Person): number {
  return collator.compare(a.id, b.id) || (a.id < b.id ? -1 : 1);
}
