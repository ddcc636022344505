/** Finds what each answer is to be marked against. Real runs happen here, once for each program. */

import { progressOf } from '../common/progress.ts';
import type { Note } from '../common/terminal-text.ts';
import type { EvidenceOptions, EvidenceSource } from '../evidence/exercise-evidence.ts';
import { evidenceSource } from '../evidence/exercise-evidence.ts';
import { describeRuntime, recordingsIn } from '../marking/evidence.ts';
import type { Exercise, PredictExercise } from '../marking/exercise.ts';
import { cautionsAbout } from './cautions.ts';
import type { Basis, GradedExercise, Grading, PredictionBasis, Student } from './grading.ts';

export function withoutBasis({ id, title, kind, lesson, points }: Exercise): GradedExercise {
  return { id, title, kind, lesson, points };
}

async function predictionBasis(
  exercise: PredictExercise,
  source: EvidenceSource,
): Promise<PredictionBasis> {
  const { program, decoys } = exercise;
  return { program, decoys, ...(await source.evidenceFor(exercise)) };
}

async function basisOf(exercise: Exercise, source: EvidenceSource): Promise<Basis> {
  if (exercise.kind === 'predict') return predictionBasis(exercise, source);
  const { loadTask } = await import('../evidence/load-task.ts');
  return { task: loadTask(exercise.folder, exercise.kind) };
}

/** Gives a basis to each exercise that is `needed`, with notes on those that are doubtful. */
export async function findBases(
  exercises: readonly Exercise[],
  source: EvidenceSource,
  needed: (index: number) => boolean = () => true,
): Promise<Pick<Grading, 'exercises' | 'notes'>> {
  const graded = await Promise.all(
    exercises.map(async (exercise, index) => ({
      ...withoutBasis(exercise),
      basis: needed(index) ? await basisOf(exercise, source) : undefined,
    })),
  );
  const predictions = graded.flatMap(({ id, basis }) =>
    basis && 'evidence' in basis ? { id, basis } : [],
  );
  const runtimes = predictions.flatMap(({ basis }) =>
    recordingsIn(basis.evidence, basis.scope).map(({ runtime }) => describeRuntime(runtime)),
  );
  const notes = predictions.flatMap(({ id, basis }) => cautionsAbout(id, basis));
  if (runtimes.length > 0)
    notes.unshift(`Predictions are marked on runs of ${[...new Set(runtimes)].sort().join('; ')}.`);
  return { exercises: graded, notes };
}

/** Attaches the puzzles that this student was given, and has answered. */
export async function withOwnPuzzles(
  student: Student,
  given: readonly (PredictExercise | undefined)[],
  source: EvidenceSource,
): Promise<Student> {
  const puzzles = given.map((puzzle, index) =>
    puzzle && hasAnswered(student, index) ? predictionBasis(puzzle, source) : null,
  );
  return { ...student, puzzles: await Promise.all(puzzles) };
}

export function hasAnswered({ attempts }: Student, exercise: number): boolean {
  return attempts.some(({ answers }) => answers[exercise]);
}

export function watchedEvidence(options: EvidenceOptions, note: Note): EvidenceSource {
  const source = evidenceSource(options, note);
  const watch = progressOf('Programs run on real Node', note);
  return { evidenceFor: (exercise) => watch(source.evidenceFor(exercise)) };
}
