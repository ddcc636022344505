/** Which of a course's exercises count this time, and for how many points. */
import { InputError } from '../input-error.ts';
import type { Exercise } from '../marking/exercise.ts';
import { ExerciseNames } from '../submissions/exercise-names.ts';

export interface Selection {
  readonly lesson?: readonly string[];
  readonly only?: readonly string[];
  /** Each is `ID=POINTS`. */
  readonly points?: readonly string[];
}

export function selectExercises(course: readonly Exercise[], selection: Selection): Exercise[] {
  const names = new ExerciseNames(course);
  const listed = (values: readonly string[] = []) =>
    values
      .flatMap((value) => value.split(','))
      .map((value) => value.trim())
      .filter(Boolean);
  const ids = listed(selection.only).map((id) => names.require(id, '--only').id);
  const lessons = listed(selection.lesson).map((slug) => slug.toLowerCase());
  const known = [...new Set(course.flatMap(({ lesson }) => lesson?.toLowerCase() ?? []))];
  const unknown = lessons.find((slug) => !known.includes(slug));
  if (unknown !== undefined) {
    throw new InputError(
      `--lesson: no exercise belongs to "${unknown}". The course's lessons are: ${known.join(', ') || 'none'}.`,
    );
  }
  const points = new Map(
    listed(selection.points).map((entry) => {
      const [, id = '', value] = /^(.+?)\s*=\s*(\d*\.?\d+)$/.exec(entry) ?? [];
      if (value === undefined) throw new InputError(`--points "${entry}": write it as ID=2.5.`);
      return [names.require(id, '--points').id, Number(value)];
    }),
  );
  const everything = ids.length + lessons.length === 0;
  return course
    .filter(
      ({ id, lesson }) =>
        everything || ids.includes(id) || lessons.includes(lesson?.toLowerCase() ?? ''),
    )
    .map((exercise) => ({ ...exercise, points: points.get(exercise.id) ?? exercise.points }));
}
