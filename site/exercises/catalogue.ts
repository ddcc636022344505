/** The course as the pages need it, read while the site is built. */
import { getCollection } from 'astro:content';
import { loadCourse } from '../../grader/course/course.ts';
import type { Exercise } from '../../grader/marking/exercise.ts';

const LESSON_PREFIX = 'lessons/';

let built: readonly Exercise[] | undefined;

/** Read once for a build, and at every request while an author is editing. */
export function allExercises(): readonly Exercise[] {
  if (!built || import.meta.env.DEV) built = loadCourse().exercises;
  return built;
}

export async function allLessons() {
  const pages = await getCollection('docs', ({ id }) => id.startsWith(LESSON_PREFIX));
  return pages
    .sort((a, b) => (a.data.sidebar.order ?? 0) - (b.data.sidebar.order ?? 0))
    .map(({ id, data: { title } }) => ({
      slug: id.slice(LESSON_PREFIX.length),
      title,
    }));
}

/** Each lesson with its exercises, and last the exercises that belong to none. */
export async function allChapters() {
  const [lessons, exercises] = [await allLessons(), allExercises()];
  const lessonOf = (exercise: Exercise) => lessons.find(({ slug }) => slug === exercise.lesson);
  return [...lessons, undefined]
    .map((lesson) => ({ lesson, exercises: exercises.filter((each) => lessonOf(each) === lesson) }))
    .filter((chapter) => chapter.exercises.length > 0);
}
