/** Everything that a class's marks depend on, as plain data. */

import type { Program } from '../../loop/core/program.ts';
import type { Protection } from '../box/protections.ts';
import type { ScopedEvidence } from '../evidence/exercise-evidence.ts';
import type { ExerciseTask } from '../marking/code/task.ts';
import type { Exercise } from '../marking/exercise.ts';
import type { Person } from '../submissions/roster.ts';
import type { Sheet } from '../submissions/sheet.ts';
import type { Problem, Sender, Submission } from '../submissions/submission.ts';
import type { Assignment } from './assignment.ts';

export interface PredictionBasis extends ScopedEvidence {
  readonly program: Program;
  readonly decoys?: readonly string[];
}

/** What an answer is marked against. */
export type Basis = PredictionBasis | { readonly task: ExerciseTask };

/** Its `points` are the course's. The assignment may say otherwise. */
export interface GradedExercise
  extends Pick<Exercise, 'id' | 'title' | 'kind' | 'lesson' | 'points'> {
  /** Left out when nobody answered it, and when each student has a program of their own. */
  readonly basis?: Basis;
  /** In an exam from a pool: the exercises that may stand for this question. */
  readonly variants?: readonly PoolVariant[];
}

export interface PoolVariant extends Pick<Exercise, 'id' | 'title'> {
  /** A digest of its prompt. */
  readonly wording: string;
  readonly basis: Basis;
}

/** The id of the variant that a student drew, by the id of its question. */
export type Drawn = Readonly<Record<string, string>>;

/** A submission, once it is known whose it is. */
export interface Attempt extends Omit<Submission, keyof Sender | 'answers' | 'troubles'> {
  /** One for each exercise, in their order; null where there is none. */
  readonly answers: readonly (string | null)[];
  /** Canvas says whether an upload is late, and not when it came. */
  readonly fromCanvas?: boolean;
  readonly troubles?: readonly Problem[];
  /** A version 1 record kept only the outcome, and neither a time nor late work. */
  readonly settled?: 'counted' | 'late';
}

export interface Identity extends Person {
  /** False for someone whom a roster does not know, or cannot be sure of. */
  readonly enrolled: boolean;
  /** Set when their work was kept apart from someone else's. No LMS gets a mark for it. */
  readonly doubt?: { readonly cause: string; readonly candidates: readonly string[] } | undefined;
}

export interface Group {
  readonly identity: Identity;
  readonly submissions: readonly Submission[];
}

export interface Student extends Identity {
  /** All that they handed in, late or not, in the order in which it was read. */
  readonly attempts: readonly Attempt[];
  /** The end of an extension that they were granted in Moodle. */
  readonly extension?: number;
  /** In an exam: their own puzzle for each exercise that they answered. */
  readonly puzzles?: readonly (PredictionBasis | null)[];
  readonly drawn?: Drawn;
}

export interface Override {
  readonly student: string;
  readonly exercise: string;
  /** Of the exercise's points, so that it follows a change in them. Null takes an override back. */
  readonly share: number | null;
  readonly reason: string;
  /** A digest of the answer that the instructor judged. It holds for no other. Marking fills it in. */
  readonly answer?: string;
  /** The table that gave it, and the score as written there. */
  readonly origin?: { readonly file: string; readonly score: string } | undefined;
}

/** What a mark is written into, kept so that `regrade` needs none of it named again. */
export interface LmsFiles {
  readonly canvas?: Sheet;
  readonly worksheet?: Sheet;
  readonly quizMaximum?: number;
}

export interface Shard {
  /** Counted from 1. */
  readonly index: number;
  readonly count: number;
  /** A digest of the whole class and its options, the same in every shard of one run. */
  readonly run: string;
}

/** What the instructor has decided, which outlives any one download. */
export interface Decisions {
  /** With every amendment so far. */
  readonly assignment: Assignment;
  /** As the instructor last gave it in whole, by flags or in a file. */
  readonly stated: Assignment;
  /** Its last title, which still identifies the assignment when a later run gives none. */
  readonly knownAs?: string;
  /** Every one so far, oldest first. For one answer, the last stands. */
  readonly overrides: readonly Override[];
}

export interface Grading extends Decisions {
  /** The dropped ones too. */
  readonly exercises: readonly GradedExercise[];
  readonly students: readonly Student[];
  readonly lms: LmsFiles;
  readonly problems: readonly Problem[];
  readonly notes: readonly string[];
  readonly protections?: readonly Protection[];
  readonly shard?: Shard;
  readonly autograder?: { readonly visibility: string; readonly allowPartialBox: boolean };
}

const collator = new Intl.Collator('en', { numeric: true });

export function byId(a: Person, b: Person): number {
  return collator.compare(a.id, b.id) || (a.id < b.id ? -1 : 1);
}
