/** The plain data that the player's elements show. A field named `…Html` is trusted as markup. */
import type { ModuleKind, Program } from '../../loop/core/program.ts';
import type { RunResult } from '../../loop/core/run.ts';
import type { Schedule } from '../../loop/core/schedule.ts';
import type { TraceEvent } from '../../loop/core/trace.ts';
import type { ExerciseTask } from '../marking/code/task.ts';
import type { Evidence, RunScope } from '../marking/evidence.ts';
import type { Exercise } from '../marking/exercise.ts';
import type { Question } from '../marking/prediction/mark-prediction.ts';
import type { Panel } from './sandbox-data.ts';

export interface Link {
  readonly href: string;
  readonly title: string;
}

export interface PredictionTask {
  readonly kind: 'predict';
  readonly tiles: readonly string[];
  readonly evidence: Evidence;
  readonly scope: RunScope;
  readonly question: Question;
}

/** What marks an answer to one exercise. */
export interface Brief {
  readonly id: string;
  readonly task: PredictionTask | ExerciseTask;
}

/** The part before this one in a series. */
export interface PreviousPart {
  readonly id: string;
  readonly starter: string;
}

/** All that gives an exercise away. */
export interface ExerciseKey {
  readonly hintsHtml: readonly string[];
  readonly explanationHtml: string;
  /** Code, or a schedule. */
  readonly solution?: string | Schedule;
  /** One for each of its programs that real Node runs. */
  readonly evidence: readonly Evidence[];
}

export interface ExerciseData extends Pick<Exercise, 'id' | 'kind' | 'difficulty'> {
  readonly promptHtml: string;
  readonly node: number;
  /** To read, or to start from. */
  readonly program: Program;
  /** Said of a program that is only read. */
  readonly moduleKind?: ModuleKind | undefined;
  /** A prediction that is homework has none. */
  readonly task?: Brief['task'] | undefined;
  /** Homework has none, and its answers are tried but never marked. */
  readonly key?: ExerciseKey;
  readonly previous?: PreviousPart | undefined;
  readonly lesson?: Link | undefined;
  /** Offered once the exercise is done. */
  readonly onward?: Link | undefined;
  /** The name by which another site embeds it. */
  readonly embed?: string | undefined;
}

export interface ExampleData {
  /** What the learner's prediction is kept under. */
  readonly name: string;
  readonly program: Program;
  readonly evidence: Evidence;
  /** Several are shown side by side. A prediction is marked on the default, or else the last. */
  readonly node?: number | readonly number[];
  /** Whether the output and the explanation wait for a prediction. */
  readonly predict?: boolean;
  readonly question?: string | undefined;
  /** Lines to pick out, such as `2, 5-7`. */
  readonly mark?: string | undefined;
  readonly code?: boolean;
  readonly explanationHtml?: string | undefined;
}

/** A run that was traced elsewhere. */
export interface TracedRun extends Partial<Pick<RunResult, 'exitCode' | 'traceTruncated'>> {
  readonly trace: readonly TraceEvent[];
  /** A run of real Node, whose trace has no reasons, timer lists or poll timeouts. */
  readonly isReal?: boolean;
  /** Needed only if more was printed than the trace holds. */
  readonly stdout?: string;
  readonly stderr?: string;
  /** Shown under the output. */
  readonly notes?: readonly string[];
  readonly poolSize?: number;
}

export interface TraceData extends TracedRun {
  /** Whose run it is, such as `Real Node 24.1.0`. */
  readonly label: string;
  /** Sources by name. An event is in the one that its `file` names, or else in the first. */
  readonly files: Readonly<Record<string, string>>;
  /** Default: all. */
  readonly panels?: readonly Panel[];
}

export type ListedExercise = Link & Pick<Exercise, 'id' | 'kind' | 'difficulty' | 'points'>;

export interface Chapter {
  /** None for the exercises that belong to no lesson. One that has no page has no `href`. */
  readonly lesson?:
    | { readonly slug: string; readonly title: string; readonly href?: string }
    | undefined;
  readonly exercises: readonly ListedExercise[];
}

/** A course, for its contents and its progress. */
export interface CourseOutline {
  readonly chapters: readonly Chapter[];
  /** The exercises' ids, in the order in which they are taken. */
  readonly order: readonly string[];
  readonly isHomework?: boolean;
  /** Only a correct answer earns points. */
  readonly allOrNothing?: boolean | undefined;
  /** The addresses of these pages, in a course that has them. */
  readonly practice?: string;
  readonly checkUp?: string;
}
