/** Marks every answer of a grading. Equal answers to one exercise are marked once. */
import type { TaskMark } from '../marking/code/mark.ts';
import type { Task } from '../marking/code/task.ts';
import type { PredictionMark } from '../marking/mark.ts';
import { predictionMarker } from '../marking/prediction.ts';
import type { Problem } from '../submissions/submission.ts';
import type {
  Answer,
  GradedExercise,
  Grading,
  Override,
  PredictionBasis,
  Student,
} from './grading.ts';

export type AnyMark = PredictionMark | TaskMark;

export interface MarkedAnswer {
  readonly exercise: GradedExercise;
  readonly answer: Answer | null;
  readonly mark: AnyMark;
  /** In points, after all-or-nothing marking and any override. */
  readonly score: number;
  readonly override?: Override | undefined;
}

export interface MarkedStudent {
  readonly student: Student;
  readonly score: number;
  readonly answers: readonly MarkedAnswer[];
}

export interface Gradebook {
  readonly grading: Grading;
  readonly maxScore: number;
  readonly students: readonly MarkedStudent[];
  /** Those of the grading, and those that marking found. */
  readonly problems: readonly Problem[];
}

/** Marks a `schedule`, `fix` or `build` answer. */
export type TaskMarker = (task: Task, text: string, exercise: string) => Promise<TaskMark>;

const MISSING: PredictionMark = {
  verdict: 'missing',
  score: 0,
  explanation: 'No answer was given.',
  firstDifference: null,
  lesson: null,
  misconception: null,
  orders: [],
  steps: [],
};

export const isPrediction = (mark: AnyMark): mark is PredictionMark => 'orders' in mark;

/** Sums of tenths would otherwise show as 0.30000000000000004. */
export const rounded = (points: number): number => Math.round(points * 10_000) / 10_000;

export async function markClass(grading: Grading, markTask: TaskMarker): Promise<Gradebook> {
  const { exercises } = grading;
  const marks = await Promise.all(
    exercises.map((exercise, index) => {
      const answers = grading.students.map((student) => student.answers[index] ?? null);
      return markExercise(exercise, answers, markTask);
    }),
  );
  const overrides = new Map<string, Override[]>();
  for (const override of grading.overrides) {
    overrides.set(override.student, [...(overrides.get(override.student) ?? []), override]);
  }
  const problems = [...grading.problems];
  const students = grading.students.map((student, row): MarkedStudent => {
    const own = overrides.get(student.id);
    const answers = exercises.map((exercise, index): MarkedAnswer => {
      const answer = student.answers[index] ?? null;
      const mark = marks[index]?.[row] ?? MISSING;
      if (answer && mark.verdict === 'unmarked') {
        const file = student.sources[answer.source] ?? '';
        const cause = `${mark.doubt ?? mark.explanation} It is unmarked until an override settles it.`;
        problems.push({ file, cause, student: student.id, exercise: exercise.id });
      }
      const override = own?.find((one) => one.exercise === exercise.id);
      const score = rounded(override?.score ?? shareOf(mark, grading) * exercise.points);
      return { exercise, answer, mark, score, override };
    });
    return { student, answers, score: sum(answers.map(({ score }) => score)) };
  });
  return { grading, students, problems, maxScore: sum(exercises.map(({ points }) => points)) };
}

/** The share of an exercise's points that a mark earns. */
export function shareOf(mark: AnyMark, { allOrNothing }: Grading): number {
  return allOrNothing && mark.verdict !== 'correct' ? 0 : mark.score;
}

export function sum(points: readonly number[]): number {
  return rounded(points.reduce((total, next) => total + next, 0));
}

/** Whether there is a mark to upload. Nobody is given a zero for work that was not seen. */
export function hasMark({ student, answers }: MarkedStudent): boolean {
  return student.status === 'submitted' || answers.some(({ override }) => override);
}

export function percentOf(score: number, maxScore: number): number {
  return maxScore === 0 ? 100 : rounded((100 * score) / maxScore);
}

async function markExercise(
  { id, basis }: GradedExercise,
  answers: readonly (Answer | null)[],
  markTask: TaskMarker,
): Promise<AnyMark[]> {
  if (basis && 'task' in basis) {
    const mark = once((text) => markTask(basis.task, text, id));
    return Promise.all(answers.map((answer) => (answer ? mark(answer.text) : MISSING)));
  }
  const markerFor = ({ evidence, scope }: PredictionBasis) => predictionMarker(evidence, scope);
  const shared = basis && once(markerFor(basis));
  return answers.map((answer) => {
    const mark = answer?.basis ? markerFor(answer.basis) : shared;
    return answer && mark ? mark(answer.text) : MISSING;
  });
}

function once<Result>(mark: (text: string) => Result): (text: string) => Result {
  const marks = new Map<string, Result>();
  return (text) => {
    const result = marks.get(text) ?? mark(text);
    marks.set(text, result);
    return result;
  };
}
