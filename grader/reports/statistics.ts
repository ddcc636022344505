/** Figures about a class. They count only students who have a mark. */
import { groupBy } from '../common/lists.ts';
import { isPrediction } from '../grading/answer-marks.ts';
import { type Gradebook, isMarked, percentOf } from '../grading/gradebook.ts';
import type { GradedExercise } from '../grading/grading.ts';
import { type MarkedAnswer, sum } from '../grading/scoring.ts';

export interface ExerciseFigures {
  readonly exercise: GradedExercise;
  readonly answered: number;
  readonly correct: number;
  /** The mean score of those who answered, as a percentage. */
  readonly mean: number;
  readonly answers: readonly MarkedAnswer[];
}

/** Percentages, lowest first. */
export function percentages({ students, maxScore }: Gradebook): number[] {
  return students
    .filter(isMarked)
    .map(({ score }) => percentOf(score, maxScore))
    .sort((a, b) => a - b);
}

export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

export function median(sorted: readonly number[]): number {
  const middle = (sorted.length - 1) / 2;
  return mean(sorted.slice(Math.floor(middle), Math.ceil(middle) + 1));
}

export const percent = (value: number): string => `${Math.round(value)}%`;

/** Two decimals are as many as a gradebook shows. */
export const points = (value: number): number => Math.round(value * 100) / 100;

/** The exercises that anyone answered, hardest first. */
export function hardestExercises({ exercises, students }: Gradebook): ExerciseFigures[] {
  return exercises
    .map((exercise, index) => {
      const answers = students
        .flatMap((student) => student.answers[index] ?? [])
        .filter(({ answer, mark }) => answer && mark.verdict !== 'unmarked');
      return {
        exercise,
        answers,
        answered: answers.length,
        correct: answers.filter(({ mark }) => mark.verdict === 'correct').length,
        mean: 100 * mean(answers.map(({ mark }) => mark.score)),
      };
    })
    .filter(({ answered }) => answered > 0)
    .sort((a, b) => a.mean - b.mean);
}

/** Predictions are alike when they were read alike; code, when it fails the same case. */
export function commonWrongAnswers(answers: readonly MarkedAnswer[]) {
  return largestGroups(answers, ({ mark, answer }) => {
    if (mark.verdict === 'correct' || answer?.basis) return undefined;
    if (isPrediction(mark)) return mark.orders.map(({ lines }) => lines.join('\n')).join('\n---\n');
    return mark.failure ? `Fails: ${mark.failure.case}` : mark.explanation.split('\n')[0];
  });
}

/** Each misconception with the students who showed it at least once. */
export function commonMisconceptions({ students }: Gradebook) {
  const shown = students.flatMap(({ answers }) => [
    ...new Set(answers.map(({ mark }) => (isPrediction(mark) && mark.misconception) || undefined)),
  ]);
  return largestGroups(shown, (id) => id);
}

function largestGroups<Item>(items: readonly Item[], keyOf: (item: Item) => string | undefined) {
  return [...groupBy(items, keyOf)]
    .map(([key, items]) => ({ key, items }))
    .sort((a, b) => b.items.length - a.items.length);
}
