/** The instructor's own scores. */
import { basename } from 'node:path';
import { InputError } from '../common/input-error.ts';
import { ExerciseNames } from '../submissions/exercise-names.ts';
import type { OverrideRow } from '../submissions/overrides.ts';
import type { Problem } from '../submissions/submission.ts';
import { Directory } from './directory.ts';
import type { Grading, Override } from './grading.ts';
import { countedExercises } from './selection.ts';

export type OverridesByStudent = Map<string, Map<string, Override>>;

const keyOf = ({ student, exercise }: Override): string => JSON.stringify([student, exercise]);

/**
 * With `onlyChanged`, a row is passed over if its file said the same the last time. So the first
 * command, run again on a new download, does not undo a later appeal.
 */
export function withOverrides(
  grading: Grading,
  path: string,
  rows: readonly OverrideRow[],
  { onlyChanged }: { onlyChanged: boolean },
): { grading: Grading; problems: Problem[] } {
  const exercises = countedExercises(grading.exercises, grading.assignment);
  const names = new ExerciseNames(exercises);
  const directory = new Directory(grading.students);
  const file = basename(path);
  const fromFile = grading.overrides.filter(({ origin }) => origin?.file === file);
  const before = new Map(onlyChanged ? fromFile.map((old) => [keyOf(old), old]) : []);
  const added = new Map<string, Override>();
  const rowOf = new Map<string, string>();
  const problems: Problem[] = [];

  for (const row of rows) {
    const student = directory.find(row.student);
    const exercise = exercises.find(({ id }) => id === names.exactly(row.exercise)?.id);
    if (!student || !exercise) {
      const unknown = student ? `exercise "${row.exercise}"` : `single student "${row.student}"`;
      const cause = `The override was not applied: this grading has no ${unknown}. Check the spelling.`;
      problems.push({ file: row.source, cause });
      continue;
    }
    const share = row.score && row.score / (row.percent ? 100 : exercise.points);
    const origin = { file, score: `${row.score}${row.percent ? '%' : ''}` };
    const override = {
      student: student.id,
      exercise: exercise.id,
      share,
      reason: row.reason,
      origin,
    };
    const old = before.get(keyOf(override));
    const twin = rowOf.get(keyOf(override));
    if (twin !== undefined) {
      const cause = `${twin} is for the same answer. This row, the later one, stands.`;
      problems.push({ file: row.source, cause, student: student.id, exercise: exercise.id });
    }
    rowOf.set(keyOf(override), row.source);
    added.delete(keyOf(override));
    if (old?.origin?.score === origin.score && old.reason === row.reason) continue;
    if (share !== null && share > 1) {
      throw new InputError(
        `${row.source}: the score is ${origin.score}, and ${exercise.id} is worth ${exercise.points}. Give the score in points.`,
      );
    }
    added.set(keyOf(override), override);
  }
  return {
    grading: { ...grading, overrides: [...grading.overrides, ...added.values()] },
    problems,
  };
}

/** Those of `history` that no later one has replaced or taken back, by student and exercise. */
export function standingOverrides(history: readonly Override[]): OverridesByStudent {
  const standing: OverridesByStudent = new Map();
  for (const override of history) {
    const own = standing.get(override.student) ?? new Map<string, Override>();
    if (override.share === null) own.delete(override.exercise);
    else own.set(override.exercise, override);
    standing.set(override.student, own);
  }
  return standing;
}

/** Adds to `history` whatever of `other` it lacks. */
export function joinedOverrides(
  history: readonly Override[],
  other: readonly Override[],
): Override[] {
  const sameness = (one: Override) =>
    JSON.stringify([keyOf(one), one.share, one.reason, one.answer]);
  const known = new Set(history.map(sameness));
  return [...history, ...other.filter((override) => !known.has(sameness(override)))];
}

/** Overrides for a student or an exercise that is gone. They apply again once that is back. */
export function strayOverrides({ students, exercises, overrides, shard }: Grading): Problem[] {
  if (shard || overrides.length === 0) return [];
  const ids = new Set(students.map(({ id }) => id));
  const isSet = (exercise: string) => exercises.some(({ id }) => id === exercise);
  return [...standingOverrides(overrides).values()]
    .flatMap((own) => [...own.values()])
    .filter(({ student, exercise }) => !ids.has(student) || !isSet(exercise))
    .map(({ student, exercise, reason, origin }) => ({
      file: origin?.file ?? 'the overrides',
      cause: `The override (${reason}) was not applied, since this grading has no such ${ids.has(student) ? 'exercise' : 'student'}. It stays in the record.`,
      student,
      exercise,
    }));
}
