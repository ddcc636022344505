/** Everything that a class's marks depend on, as plain data. */
import type { Program } from '../../loop/core/program.ts';
import type { Protection } from '../box/protections.ts';
import type { Task } from '../marking/code/task.ts';
import type { Evidence, Scope } from '../marking/evidence.ts';
import type { ExerciseKind } from '../marking/exercise.ts';
import type { Person } from '../submissions/roster.ts';
import type { Sheet } from '../submissions/sheet.ts';
import type { Problem, Submission } from '../submissions/submission.ts';
import type { Assignment } from './assignment.ts';
import type { Identity } from './identity.ts';

export interface PredictionBasis {
  readonly program: Program;
  readonly decoys?: readonly string[] | undefined;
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
  /** As the course has it. The assignment may say otherwise. */
  readonly points: number;
  /** Left out when nobody answered it, and when each student has a program of their own. */
  readonly basis?: Basis | undefined;
}

/** A submission, once it is known whose it is. */
export interface Attempt
  extends Pick<
    Submission,
    | 'source'
    | 'series'
    | 'time'
    | 'flaggedLate'
    | 'unfinished'
    | 'unread'
    | 'damaged'
    | 'strayWork'
    | 'revealed'
  > {
  /** One for each exercise, in their order; null where there is none. */
  readonly answers: readonly (string | null)[];
  /** Canvas says whether an upload is late, and not when it came. */
  readonly fromCanvas?: boolean | undefined;
  readonly troubles?: readonly Problem[] | undefined;
  /** A version 1 record kept only the outcome, and neither a time nor late work. */
  readonly settled?: 'counted' | 'late' | undefined;
}

export interface Student extends Identity {
  /** All that they handed in, late or not, in the order in which it was read. */
  readonly attempts: readonly Attempt[];
  /** The end of an extension that they were granted in Moodle. */
  readonly extension?: number | undefined;
  /** In an exam: their own puzzle for each exercise that they answered. */
  readonly puzzles?: readonly (PredictionBasis | null)[] | undefined;
}

export interface Override {
  readonly student: string;
  readonly exercise: string;
  /** Of the exercise's points, so that it follows a change in them. Null takes an override back. */
  readonly share: number | null;
  readonly reason: string;
  /** A digest of the answer that the instructor judged. It holds for no other. Marking fills it in. */
  readonly answer?: string | undefined;
  /** The table that gave it, and the score as written there. */
  readonly origin?: { readonly file: string; readonly score: string } | undefined;
}

/** What a mark is written into, kept so that `regrade` needs none of it named again. */
export interface LmsFiles {
  readonly canvas?: Sheet | undefined;
  readonly worksheet?: Sheet | undefined;
  readonly quizMaximum?: number | undefined;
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
  /** The title that it last had, by which a run that gives none is still told from other assignments. */
  readonly knownAs?: string | undefined;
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
  readonly protections?: readonly Protection[] | undefined;
  readonly shard?: Shard | undefined;
  readonly autograder?:
    | { readonly visibility: string; readonly allowPartialBox: boolean }
    | undefined;
}

const collator = new Intl.Collator('en', { numeric: true });

export function byId(a: Person, b: Person): number {
  return collator.compare(a.id, b.id) || (a.id < b.id ? -1 : 1);
}
