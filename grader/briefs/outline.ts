import type { Exercise } from '../marking/exercise.ts';
import type { Chapter, CourseOutline, Link, ListedExercise } from './brief.ts';

type Lesson = NonNullable<Chapter['lesson']>;
type Entry = Omit<ListedExercise, 'href'> & Pick<Exercise, 'lesson'>;

/** Each lesson with its exercises, and last the exercises that belong to none. */
export function courseOutlineOf(
  lessons: readonly Lesson[],
  exercises: readonly Entry[],
  addressOf: (id: string) => string,
): CourseOutline {
  const lessonOf = (exercise: Entry) => lessons.find(({ slug }) => slug === exercise.lesson);
  const chapters = [...lessons, undefined].map((lesson) => ({
    lesson,
    exercises: exercises
      .filter((exercise) => lessonOf(exercise) === lesson)
      .map(({ id, title, kind, difficulty, points }) => {
        return { id, title, kind, difficulty, points, href: addressOf(id) };
      }),
  }));
  return {
    chapters: chapters.filter(({ lesson, exercises }) => lesson || exercises.length > 0),
    order: exercises.map(({ id }) => id),
  };
}

/** An exercise's lesson, and where the course goes after it. `progress` is that page's address. */
export function linksOf(id: string, { chapters, order }: CourseOutline, progress: string) {
  const chapterOf = (wanted?: string) =>
    chapters.find(({ exercises }) => exercises.some((exercise) => exercise.id === wanted));
  const nextId = order[order.indexOf(id) + 1];
  const { lesson, exercises = [] } = chapterOf(nextId) ?? {};
  const next = exercises.find((exercise) => exercise.id === nextId);
  // Only a lesson's first exercise leads to it: later ones may revisit earlier lessons.
  const onward: Link = !next
    ? { href: progress, title: 'See your progress' }
    : lesson?.href && next === exercises[0]
      ? { href: lesson.href, title: `Next lesson: ${lesson.title}` }
      : { href: next.href, title: 'Next exercise' };
  const { href, title = '' } = chapterOf(id)?.lesson ?? {};
  return { lesson: href === undefined ? undefined : { href, title }, onward };
}
