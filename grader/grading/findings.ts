/** The problems and notes that come of marking. */
import type { Problem } from '../submissions/submission.ts';
import { isPrediction, UNREAD } from './answer-marks.ts';
import type { MarkedStudent } from './gradebook.ts';
import type { Grading, Override } from './grading.ts';
import { isUnsettled } from './scoring.ts';

/** The missing answers of a student who also handed in something that names no exercise. */
export function mayHaveMisnamed({ student, answers }: MarkedStudent): string[] {
  if (!student.attempts.some(({ strayWork }) => strayWork)) return [];
  return answers
    .filter(({ mark, override }) => mark.verdict === 'missing' && !override)
    .map(({ exercise }) => exercise.id);
}

const someOf = (ids: readonly string[]): string =>
  ids.slice(0, 5).join(', ') + (ids.length > 5 ? ' and more' : '');

const UNTIL_SETTLED =
  'It is unmarked, and no LMS gets a mark for this student, until an override settles it.';

export function problemsOf(
  whole: MarkedStudent,
  overrides: ReadonlyMap<string, Override> | undefined,
): Problem[] {
  const {
    student: { id: student, attempts },
    answers,
  } = whole;
  const consequence = (exercise: string | undefined): string => {
    const unread = answers
      .filter((one) => one.mark === UNREAD && isUnsettled(one))
      .map((one) => one.exercise.id);
    if (exercise !== undefined) return unread.includes(exercise) ? ` ${UNTIL_SETTLED}` : '';
    const misnamed = mayHaveMisnamed(whole);
    const open = [...(attempts.some(({ damaged }) => damaged) ? unread : []), ...misnamed];
    return open.length > 0
      ? ` It may answer ${someOf(open)}, so no LMS gets a mark for this student until the file is mended or an override settles that.`
      : '';
  };
  const problems: Problem[] = attempts
    .flatMap(({ troubles = [] }) => troubles)
    .map(({ file, cause, exercise }) => ({
      file,
      cause: cause + consequence(exercise),
      student,
      exercise,
    }));
  for (const marked of answers) {
    const { exercise, answer, mark, override } = marked;
    const report = (cause: string) =>
      problems.push({
        file: answer?.source ?? 'the overrides',
        cause,
        student,
        exercise: exercise.id,
      });
    if (answer && isUnsettled(marked)) report(`${mark.doubt ?? mark.explanation} ${UNTIL_SETTLED}`);
    const lapsed = !override && overrides?.get(exercise.id);
    if (lapsed) {
      report(
        `The override (${lapsed.reason}) was given for another answer than the one that now counts, so it was not applied. Give it again with regrade, or set its score to "remove".`,
      );
    }
  }
  return problems;
}

export function notesOn({ student: { id }, answers }: MarkedStudent): string[] {
  const notes: string[] = [];
  const revealed: string[] = [];
  for (const { exercise, answer, mark } of answers) {
    if (isPrediction(mark) && mark.note) notes.push(`${id}, ${exercise.id}: ${mark.note}`);
    if (answer?.revealed) revealed.push(exercise.id);
  }
  if (revealed.length > 0) {
    notes.push(
      `${id} had the answer revealed on the site before giving theirs, which was marked as usual: ${revealed.join(', ')}.`,
    );
  }
  return notes;
}

export function decisionNotes({ assignment: { dropped = [], matches = {} } }: Grading): string[] {
  const matched = Object.entries(matches).map(([apart, owner]) => `${apart} as ${owner}`);
  return [
    ...(dropped.length > 0 ? [`Dropped, and so counted for nobody: ${dropped.join(', ')}.`] : []),
    ...(matched.length > 0 ? [`Matched on your word: ${matched.join(', ')}.`] : []),
  ];
}
