/** What the learner is told, above the course. */
import type { LmsCourse } from '../../grader/briefs/lms-course.ts';
import { counted, number } from '../shared/words.ts';
import type { LmsSession, LmsStatus } from './session.ts';

const TROUBLES: Record<NonNullable<LmsStatus['trouble']>, string> = {
  absent: 'No LMS was found, so nothing is reported. Open this course from its page in the LMS.',
  refused:
    'The LMS did not start a session, so nothing is reported. Open the course again from the LMS.',
  failing: 'The LMS did not save your latest work. This page keeps trying.',
  newer:
    'The LMS holds work from a newer version of this course, so nothing is reported. Reload the page.',
  unrecorded: 'The LMS opened this course only to be looked at, so nothing is reported.',
};

const MOST_TITLES = 3;

export function statusLine({ trouble, score, isComplete }: LmsStatus, course: LmsCourse): string {
  if (trouble) return '';
  if (course.isHomework)
    return 'Saved in the LMS, which does not mark or hand in your answers: export them from Progress.';
  const figure =
    score === undefined ? 'Check an answer to get a score.' : `Score: ${number(score)}%.`;
  return `Saved in the LMS. ${figure}${isComplete ? ' Completed.' : ''}`;
}

export function warnings(
  { trouble, leftOut = [] }: LmsStatus,
  { locker, found }: LmsSession,
): string[] {
  const atRisk =
    'This browser cannot store them either: export them from Progress before you leave.';
  const more = leftOut.length - MOST_TITLES;
  const titles = leftOut.slice(0, MOST_TITLES).map((title) => `“${title}”`);
  const named = `${titles.join(', ')}${more > 0 ? ` and ${counted(more, 'other exercise')}` : ''}`;
  return [
    trouble &&
      `${TROUBLES[trouble]} ${locker.isKept ? 'Your answers are kept in this browser.' : `Your answers are only in this page. ${atRisk}`}`,
    leftOut.length > 0 &&
      `Your answers to ${named} do not fit in the LMS. ${locker.isKept ? 'They stay in this browser only. To move them, export them from Progress.' : atRisk}`,
    found.isDamaged
      ? 'The LMS gave back your saved work cut short or changed. Whatever is missing is still in the browser where you wrote it.'
      : found.isPartial &&
        'Some earlier answers did not fit in the LMS, and are only in the browser where you wrote them. No mark is lost.',
  ].filter((text) => typeof text === 'string');
}
