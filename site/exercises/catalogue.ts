/** The course as the pages need it, read while the site is built. */
import { getCollection } from 'astro:content';
import type { CourseOutline, ExerciseData } from '../../grader/briefs/brief.ts';
import { exerciseData } from '../../grader/briefs/exercise-data.ts';
import { markdownHtml } from '../../grader/briefs/markdown.ts';
import { courseOutlineOf, linksOf } from '../../grader/briefs/outline.ts';
import { loadCourse } from '../../grader/course/course.ts';
import type { Exercise } from '../../grader/marking/exercise.ts';
import { plainName } from '../../grader/publish/pages/addresses.ts';
import { exerciseAddress, lessonAddress, withBase } from '../shared/addresses.ts';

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

export async function siteOutline(): Promise<CourseOutline> {
  const lessons = (await allLessons()).map((one) => ({ ...one, href: lessonAddress(one.slug) }));
  return {
    ...courseOutlineOf(lessons, allExercises(), exerciseAddress),
    practice: withBase('/practice/'),
    checkUp: withBase('/check-up/'),
  };
}

export function siteExercise(exercise: Exercise, outline: CourseOutline): ExerciseData {
  const toHtml = (text: string) =>
    markdownHtml(text, (address) => (/^\/(?!\/)/.test(address) ? withBase(address) : address));
  return {
    ...exerciseData(exercise, allExercises(), toHtml),
    ...linksOf(exercise.id, outline, withBase('/progress/')),
    embed: plainName(exercise.id),
  };
}
