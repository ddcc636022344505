/** Finds what each answer is to be marked against. Real runs happen here, once for each program. */

import { handedOut } from '../../loop/core/program.ts';
import type { EvidenceSource } from '../evidence/exercise-evidence.ts';
import { loadTask } from '../evidence/load-task.ts';
import type { Exercise, PredictExercise } from '../marking/exercise.ts';
import { cautionsAbout } from './cautions.ts';
import { type Exam, puzzlesFor } from './exam.ts';
import type { GradedExercise, Grading, Student } from './grading.ts';

export function withoutBasis(exercise: GradedExercise): GradedExercise {
  const { id, title, kind, lesson, points, variants } = exercise;
  return { id, title, kind, lesson, points, variants };
}

/** The key is no part of a basis, which is stored. */
async function predictionBasis(exercise: PredictExercise, source: EvidenceSource) {
  const { program, decoys } = exercise;
  const { key, ...found } = await source.evidenceFor(exercise);
  return { basis: { program: handedOut(program), decoys, ...found }, key };
}

async function basisOf(exercise: Exercise, source: EvidenceSource) {
  if (exercise.kind === 'predict') return predictionBasis(exercise, source);
  return { basis: { task: loadTask(exercise.folder, exercise.kind) }, key: undefined };
}

/** Gives a basis to each exercise that is `needed`, with notes on those that are doubtful. */
export async function findBases(
  exercises: readonly Exercise[],
  source: EvidenceSource,
  needed: (index: number) => boolean = () => true,
): Promise<Pick<Grading, 'exercises' | 'notes'>> {
  const found = await Promise.all(
    exercises.map(async (exercise, index) => ({
      exercise,
      ...(needed(index) ? await basisOf(exercise, source) : { basis: undefined, key: undefined }),
    })),
  );
  const graded = found.map(({ exercise, basis }) => ({ ...withoutBasis(exercise), basis }));
  const predictions = found.flatMap((one) => (one.key ? one : []));
  const runtimes = predictions.flatMap(({ key }) => key.runtimes.map(({ name }) => name));
  const notes = predictions.flatMap(({ exercise, basis, key }) =>
    cautionsAbout(exercise.id, basis, key),
  );
  if (runtimes.length > 0)
    notes.unshift(`Predictions are marked on runs of ${[...new Set(runtimes)].sort().join('; ')}.`);
  return { exercises: graded, notes };
}

export function hasAnswered({ attempts }: Student, exercise: number): boolean {
  return attempts.some(({ answers }) => answers[exercise]);
}

/** Gives each student in an exam the questions of their own handout. */
export async function withOwnQuestions(
  grading: Grading,
  exam: Exam,
  source: EvidenceSource,
): Promise<Grading> {
  const examined = new Map(exam.students.map((one, index) => [one.id, index]));
  const students = grading.students.map(async (student): Promise<Student> => {
    const id = [student.id, ...student.aliases].find((one) => examined.has(one));
    if (id === undefined) return withoutAnswers(student);
    if (exam.version !== 1)
      return { ...student, drawn: exam.students[examined.get(id) ?? -1]?.drawn };
    const own = puzzlesFor(exam, id);
    const puzzles = grading.exercises.map(async (exercise, index) => {
      const puzzle = own.find((one) => one.id === exercise.id);
      return puzzle && hasAnswered(student, index)
        ? (await predictionBasis(puzzle, source)).basis
        : null;
    });
    return { ...student, puzzles: await Promise.all(puzzles) };
  });
  return { ...grading, students: await Promise.all(students) };
}

/** Someone who had no handout has no questions, so their answers cannot be marked. */
function withoutAnswers(student: Student): Student {
  const cause = 'No handout was made for this id, so the answers were not marked. Correct the id.';
  const attempts = student.attempts.map((attempt) => ({
    ...attempt,
    answers: attempt.answers.map(() => null),
    troubles: [...(attempt.troubles ?? []), { file: attempt.source, cause }],
  }));
  return { ...student, attempts };
}
