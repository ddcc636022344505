import { InputError } from '../input-error.ts';
import { ExerciseNames } from '../submissions/exercise-names.ts';
import { readOverrides } from '../submissions/overrides.ts';
import { Directory } from './directory.ts';
import type { Grading, Override } from './grading.ts';

/** Adds a file's overrides to those already there. For one answer, the last stands. */
export async function withOverrides(grading: Grading, path: string | undefined): Promise<Grading> {
  if (path === undefined) return grading;
  const names = new ExerciseNames(grading.exercises);
  const directory = new Directory(grading.students);
  const keyOf = ({ student, exercise }: Override) => JSON.stringify([student, exercise]);
  const overrides = new Map(grading.overrides.map((override) => [keyOf(override), override]));
  const problems = [...grading.problems];

  for (const row of await readOverrides(path)) {
    const student = directory.find({ id: row.student, aliases: [] });
    const exercise = grading.exercises.find(({ id }) => id === names.exactly(row.exercise)?.id);
    if (!student || !exercise) {
      const unknown = student ? `exercise "${row.exercise}"` : `student "${row.student}"`;
      const cause = `The override was not applied: this grading has no ${unknown}. Check the spelling.`;
      problems.push({ file: row.source, cause });
      continue;
    }
    const score = row.percent ? (row.score / 100) * exercise.points : row.score;
    if (score > exercise.points) {
      throw new InputError(
        `${row.source}: the score is ${score}, and ${exercise.id} is worth ${exercise.points}. Give the score in points.`,
      );
    }
    const override = { student: student.id, exercise: exercise.id, score, reason: row.reason };
    overrides.set(keyOf(override), override);
  }
  return { ...grading, overrides: [...overrides.values()], problems };
}
