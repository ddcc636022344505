/** What the terminal shows. */
import { present } from '../common/lists.ts';
import { columns, plural } from '../common/terminal-text.ts';
import type { LateSubmission } from '../grading/attempts.ts';
import { type Gradebook, isMarked, type MarkedStudent, percentOf } from '../grading/gradebook.ts';
import { isUnsettled, rounded } from '../grading/scoring.ts';
import type { Problem } from '../submissions/submission.ts';
import { hardestExercises, mean, median, percent, percentages, points } from './statistics.ts';

const HARDEST_SHOWN = 5;

export function summary(book: Gradebook): string[] {
  const [only, second] = book.students;
  if (only && !second) return oneStudent(only, book.maxScore);
  const rows = book.students.map((marked) => [
    marked.student.id,
    `${points(marked.score)}/${book.maxScore}`,
    percent(percentOf(marked.score, book.maxScore)),
    String(marked.answers.filter(({ mark }) => mark.verdict === 'correct').length),
    remarks(marked),
  ]);
  const scores = percentages(book);
  const hardest = hardestExercises(book)
    .slice(0, HARDEST_SHOWN)
    .map(({ exercise, correct, answered }) => [exercise.id, `${correct} of ${answered}`]);
  return [
    ...columns([['Student', 'Score', '%', 'Correct', ''], ...rows]),
    '',
    `${plural(scores.length, 'student')} marked on ${plural(book.exercises.length, 'exercise')}: mean ${percent(mean(scores))}, median ${percent(median(scores))}.`,
    ...(hardest.length > 1 ? ['', ...columns([['Hardest', 'Correct'], ...hardest])] : []),
  ];
}

function oneStudent(marked: MarkedStudent, maxScore: number): string[] {
  const rows = marked.answers.map(({ exercise, answer, mark, score, override }) => [
    exercise.id,
    present(mark.verdict, answer?.revealed && 'revealed first', override && 'overridden').join(
      ', ',
    ),
    `${points(score)}/${exercise.points}`,
  ]);
  const total = `${points(marked.score)}/${maxScore} (${percent(percentOf(marked.score, maxScore))})`;
  return [
    ...columns([['Exercise', 'Verdict', 'Score'], ...rows]),
    '',
    ...columns([[`${marked.student.id}:`, total, remarks(marked)]]),
  ];
}

export function remarks(marked: MarkedStudent): string {
  const { status, student, answers } = marked;
  const missing = answers.filter(({ mark }) => mark.verdict === 'missing').length;
  return present(
    status !== 'submitted' && status,
    isMarked(marked) && missing > 0 && `${missing} missing`,
    !student.enrolled && !student.doubt && 'not on the roster',
    ...cautions(marked),
    answers.some(({ override }) => override) && 'overridden',
  ).join(', ');
}

/** What a student's total does not say by itself. */
export function cautions({ student, answers }: MarkedStudent): string[] {
  let [unmarked, revealed, penalty] = [0, 0, 0];
  for (const marked of answers) {
    if (isUnsettled(marked)) unmarked++;
    if (marked.answer?.revealed) revealed++;
    penalty = Math.max(penalty, marked.answer?.penalty ?? 0);
  }
  return present(
    student.doubt && 'identity in doubt',
    unmarked > 0 && `${unmarked} unmarked`,
    penalty > 0 && `late penalty ${rounded(100 * penalty)}%`,
    revealed > 0 && `${plural(revealed, 'answer')} revealed first`,
  );
}

function describeProblem({ file, student, exercise, cause }: Problem): string {
  const about = [student, exercise].filter((part) => part && !file.includes(part)).join(', ');
  return `${file}${about && ` (${about})`}: ${cause}`;
}

export function describeLate({ student, file, time, penalty }: LateSubmission): string {
  const outcome = penalty < 1 ? `loses ${rounded(100 * penalty)}%` : 'not counted';
  return `${student}: ${file}${time ? ` (${time})` : ''}, ${outcome}`;
}

/** Whatever needs the instructor's eye, the most pressing last. */
export function remarksByKind({ notes, late, problems }: Gradebook) {
  const lists = {
    Notes: notes,
    Late: late.map(describeLate),
    Problems: problems.map(describeProblem),
  };
  return Object.entries(lists).filter(([, items]) => items.length > 0);
}
