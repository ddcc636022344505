/** One student's score: the attempt that counts, its marks, the late penalty and the overrides. */
import { type AnyMark, MISSING, markerFor, UNREAD } from './answer-marks.ts';
import type { Assignment } from './assignment.ts';
import type { ValidAttempt } from './attempts.ts';
import { answerDigest } from './digest.ts';
import type { Basis, GradedExercise, Override, PoolVariant, Student } from './grading.ts';

interface Marked {
  /** By the answer's text. */
  readonly marks: ReadonlyMap<string, AnyMark>;
}

export interface CountedExercise extends GradedExercise, Marked {
  /** Its index among all the grading's exercises, the dropped ones too. */
  readonly place: number;
  readonly variants: readonly (PoolVariant & Marked)[];
}

export interface CountedAnswer {
  readonly text: string;
  readonly source: string;
  /** The share of its score that it loses for being late. */
  readonly penalty: number;
  /** The site had shown the answer before the learner gave this one. */
  readonly revealed: boolean;
  /** In an exam: the student's own question. */
  readonly basis: Basis | undefined;
}

export interface MarkedAnswer {
  readonly exercise: CountedExercise;
  readonly answer: CountedAnswer | null;
  readonly mark: AnyMark;
  /** In points, after all-or-nothing marking and the late penalty, or as overridden. */
  readonly score: number;
  readonly override: Override | undefined;
}

/** Sums of tenths would otherwise show as 0.30000000000000004. */
export const rounded = (points: number): number => Math.round(points * 10_000) / 10_000;

export function sum(points: readonly number[]): number {
  return rounded(points.reduce((total, next) => total + next, 0));
}

/** The share of an exercise's points that a mark earns. */
export function shareOf(mark: AnyMark, { allOrNothing }: Assignment): number {
  return allOrNothing && mark.verdict !== 'correct' ? 0 : mark.score;
}

export const isUnsettled = ({ mark, override }: MarkedAnswer): boolean =>
  mark.verdict === 'unmarked' && !override;

/** In an exam from a pool: the exercise that a student had for a question. */
export function variantFor({ drawn }: Student, { id, variants }: CountedExercise) {
  return variants.find((variant) => variant.id === drawn?.[id]);
}

export function scoreStudent(
  student: Student,
  candidates: readonly ValidAttempt[],
  exercises: readonly CountedExercise[],
  /** The student's own that stand, by exercise. */
  overrides: ReadonlyMap<string, Override> | undefined,
  assignment: Assignment,
): { answers: MarkedAnswer[]; counted: ValidAttempt[] } {
  const earned = (mark: AnyMark, answer: CountedAnswer | null) =>
    shareOf(mark, assignment) * (1 - (answer?.penalty ?? 0));
  const marked = (exercise: CountedExercise, from?: ValidAttempt): MarkedAnswer => {
    const { answer, mark } = answerIn(from, exercise, student);
    const given = overrides?.get(exercise.id);
    const override = given && given.answer === answerDigest(answer?.text) ? given : undefined;
    const share = override?.share ?? earned(mark, answer);
    return { exercise, answer, mark, score: rounded(share * exercise.points), override };
  };
  const isBest = assignment.attempt === 'best';
  // An unmarked answer might be the best, so it counts as full marks when attempts are compared.
  // Other overrides are ignored here: lowering a score must not make another attempt count.
  const atMost = (one: MarkedAnswer): number => {
    const { mark, answer, exercise } = one;
    if (mark.verdict === 'unmarked') return one.override ? one.score : exercise.points;
    return earned(mark, answer) * exercise.points;
  };
  const bySeries = new Map<string, { from: ValidAttempt; answers: MarkedAnswer[]; most: number }>();
  for (const from of candidates) {
    const answers = exercises.map((exercise) => marked(exercise, from));
    const most = isBest ? sum(answers.map(atMost)) : 0;
    if (most < (bySeries.get(from.attempt.series)?.most ?? 0)) continue;
    bySeries.delete(from.attempt.series);
    bySeries.set(from.attempt.series, { from, answers, most });
  }
  const counted = [...bySeries.values()];
  const answers = exercises.map((exercise, index) => {
    let chosen: MarkedAnswer | undefined;
    for (const { from, answers: all } of counted) {
      const next = all[index];
      if (!next || (chosen && next.mark === MISSING)) continue;
      // A damaged file only may hold this answer, so it does not displace one that was read.
      const isGuess =
        next.mark === UNREAD && chosen?.answer && !from.attempt.unread?.includes(exercise.id);
      if (!isGuess && (!isBest || !chosen || atMost(next) >= atMost(chosen))) chosen = next;
    }
    return chosen ?? marked(exercise);
  });
  return { answers, counted: counted.map(({ from }) => from) };
}

function answerIn(
  from: ValidAttempt | undefined,
  exercise: CountedExercise,
  student: Student,
): Pick<MarkedAnswer, 'answer' | 'mark'> {
  const { id, place } = exercise;
  const text = from?.attempt.answers[place];
  if (!from || !text) {
    const isUnread = from?.attempt.damaged || from?.attempt.unread?.includes(id);
    return { answer: null, mark: isUnread ? UNREAD : MISSING };
  }
  const { source, revealed } = from.attempt;
  const [puzzle, variant] = [student.puzzles?.[place], variantFor(student, exercise)];
  const basis = puzzle ?? variant?.basis;
  const { marks } = variant ?? exercise;
  const { penalty } = from;
  const answer = { text, source, basis, penalty, revealed: revealed?.includes(id) ?? false };
  return { answer, mark: puzzle ? markerFor(puzzle)(text) : (marks.get(text) ?? UNREAD) };
}
