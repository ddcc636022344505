/** Which of a course's exercises count this time, and for how many points. */

import { InputError } from '../common/input-error.ts';
import { type Course, loadBuiltInExercises, loadCourse } from '../course/course.ts';
import { ExerciseNames } from '../submissions/exercise-names.ts';
import { isFilled } from '../submissions/sheet.ts';
import type { Intake, Problem } from '../submissions/submission.ts';
import type { Assignment } from './assignment.ts';
import type { GradedExercise, Group } from './grading.ts';

export type Selection = Pick<Assignment, 'exercises' | 'lessons'>;

export function selectExercises<Item extends GradedExercise>(
  course: readonly Item[],
  selection: Selection,
): Item[] {
  const names = new ExerciseNames(course);
  const ids = (selection.exercises ?? []).map((id) => names.require(id, 'Exercises to mark').id);
  const lessons = (selection.lessons ?? []).map((slug) => slug.toLowerCase());
  const known = [...new Set(course.flatMap(({ lesson }) => lesson?.toLowerCase() ?? []))];
  const unknown = lessons.find((slug) => !known.includes(slug));
  if (unknown !== undefined) {
    throw new InputError(
      `Lessons to mark: no exercise belongs to "${unknown}". The course's lessons are: ${known.join(', ') || 'none'}.`,
    );
  }
  const everything = ids.length + lessons.length === 0;
  return course.filter(
    ({ id, lesson }) =>
      everything || ids.includes(id) || lessons.includes(lesson?.toLowerCase() ?? ''),
  );
}

/** The course as an assignment sets it: the exercises that count, with their points. */
export function assignedCourse(assignment: Assignment): Course {
  const { course: folder, exercises, lessons, points = {}, dropped = [] } = assignment;
  // An author's course is read whole, since a fault anywhere in it would stop `grade`.
  const isByIds = folder === undefined && exercises?.length && !lessons?.length;
  const course =
    (isByIds && loadBuiltInExercises([...exercises, ...Object.keys(points), ...dropped])) ||
    loadCourse(folder);
  return { ...course, exercises: assignedExercises(course.exercises, assignment) };
}

export function assignedExercises<Item extends GradedExercise>(
  course: readonly Item[],
  given: Assignment,
): Item[] {
  const assignment = withExerciseIds(given, new ExerciseNames(course));
  const exercises = countedExercises(selectExercises(course, assignment), assignment);
  if (exercises.length > 0) return exercises;
  throw new InputError('Every exercise is dropped. Keep at least one.');
}

/** Names each exercise by its id, however it was typed. An unknown one is refused. */
export function withExerciseIds(assignment: Assignment, names: ExerciseNames): Assignment {
  const { points, dropped } = assignment;
  const idOf = (label: string, where: string) => names.require(label, where).id;
  const worth = Object.entries(points ?? {}).map(([label, value]) => [
    idOf(label, 'Points'),
    value,
  ]);
  return {
    ...assignment,
    points: points && Object.fromEntries(worth),
    dropped: dropped?.map((label) => idOf(label, 'Exercises to drop')),
  };
}

/** The exercises that count, each with the assignment's points and its place among them all. */
export function countedExercises<Item extends { readonly id: string; readonly points: number }>(
  exercises: readonly Item[],
  { points = {}, dropped = [] }: Assignment,
): (Item & { readonly place: number })[] {
  const worth = new Map(Object.entries(points));
  return exercises
    .map((exercise, place) => ({
      ...exercise,
      place,
      points: worth.get(exercise.id) ?? exercise.points,
    }))
    .filter(({ id }) => !dropped.includes(id));
}

/**
 * For `answered`: a table puts its exercises to everyone. In folders and exports, one student's
 * extra answer must not count against the rest, so most of those who handed in must have it.
 */
export function answeredExercises<Item extends GradedExercise>(
  selected: readonly Item[],
  groups: readonly Group[],
  { asked }: Intake,
  file: string,
): { exercises: Item[]; problems: Problem[] } {
  const counts = new Map<string, number>();
  let present = 0;
  const open = selected.filter(({ id }) => !asked.has(id));
  for (const { submissions } of groups) {
    const has = ({ id }: Item) =>
      submissions.some(({ answers, unread }) => isFilled(answers.get(id)) || unread?.includes(id));
    if (selected.some(has)) present++;
    for (const { id } of open.filter(has)) counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  const isCommon = ({ id }: Item) => asked.has(id) || (counts.get(id) ?? 0) > present / 2;
  const exercises = selected.filter(isCommon);
  const rare = selected.filter((exercise) => counts.has(exercise.id) && !isCommon(exercise));
  const shares = rare.map(({ id }) => `${id} (${counts.get(id)} of ${present})`).join(', ');
  const remedy = `in place of --answered, give --only ${[...exercises, ...rare].map(({ id }) => id).join(',')}`;
  if (exercises.length === 0) {
    throw new InputError(
      rare.length > 0
        ? `No exercise was handed in by more than half the class: ${shares}. To mark them, ${remedy}`
        : 'No exercise was answered, so --answered leaves none to mark.',
    );
  }
  const cause = `These were not marked, since no more than half the class handed them in: ${shares}. To count them for everyone, ${remedy}`;
  return { exercises, problems: rare.length > 0 ? [{ file, cause }] : [] };
}
