/** Marks answers. Equal answers to one exercise are marked once. */

import type { ExerciseTask } from '../marking/code/task.ts';
import type { TaskMark } from '../marking/code/task-mark.ts';
import { blankMark, type PredictionMark } from '../marking/mark.ts';
import { predictionMarker } from '../marking/prediction/mark-prediction.ts';
import type { GradedExercise, PredictionBasis } from './grading.ts';

export type AnyMark = PredictionMark | TaskMark;

/** Marks a `schedule`, `fix` or `build` answer. */
export type TaskMarker = (task: ExerciseTask, text: string, exercise: string) => Promise<TaskMark>;

export const isPrediction = (mark: AnyMark): mark is PredictionMark => 'orders' in mark;

export const MISSING = blankMark('missing', 'No answer was given.');

export const UNREAD = blankMark(
  'unmarked',
  'A file that may hold this answer could not be read, so it has no mark yet.',
);

export const markerFor = ({ evidence, scope, program, decoys = [] }: PredictionBasis) =>
  predictionMarker(evidence, scope, { program, decoys });

/** By the answer's text. Empty where each student has a puzzle of their own. */
export async function marksFor(
  { id, basis }: Pick<GradedExercise, 'id' | 'basis'>,
  texts: ReadonlySet<string>,
  markTask: TaskMarker,
): Promise<Map<string, AnyMark>> {
  if (!basis) return new Map();
  if ('task' in basis) {
    const marks = [...texts].map(
      async (text) => [text, await markTask(basis.task, text, id)] as const,
    );
    return new Map(await Promise.all(marks));
  }
  const mark = markerFor(basis);
  return new Map([...texts].map((text) => [text, mark(text)]));
}
