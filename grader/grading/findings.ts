/** The problems and notes that come of marking. */
import { listNote, someOf } from '../common/terminal-text.ts';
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

const UNTIL_SETTLED =
  'It is unmarked, and no LMS gets a mark for this student, until an override settles it.';

export function problemsOf(
  whole: MarkedStudent,
  overrides?: ReadonlyMap<string, Override>,
): Problem[] {
  const { answers } = whole;
  const { id: student, attempts } = whole.student;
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
    const file = answer?.source ?? 'the overrides';
    const report = (cause: string) =>
      problems.push({ file, cause, student, exercise: exercise.id });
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
  const revealed = answers
    .filter(({ answer }) => answer?.revealed)
    .map(({ exercise }) => exercise.id);
  return [
    ...answers.flatMap(({ exercise, mark }) =>
      isPrediction(mark) && mark.note ? `${id}, ${exercise.id}: ${mark.note}` : [],
    ),
    ...listNote(
      `${id} had the answer revealed on the site before giving theirs, which was marked as usual`,
      revealed,
    ),
  ];
}

export function decisionNotes({
  assignment: { dropped = [], matches = {} },
  students,
}: Grading): string[] {
  const matched = Object.entries(matches)
    // A later download may have two under that id, which are then kept apart again.
    .filter(([apart]) => !students.some(({ id, doubt }) => doubt && id.startsWith(apart)))
    .map(([apart, owner]) => `${apart} as ${owner}`);
  return [
    ...listNote('Dropped, and so counted for nobody', dropped),
    ...listNote('Matched on your word', matched),
  ];
}
