/** What the terminal shows. */
import { columns, plural } from '../cli/output.ts';
import { type Gradebook, hasMark, type MarkedStudent, percentOf } from '../grading/gradebook.ts';
import type { LateSubmission } from '../grading/grading.ts';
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
    `${plural(scores.length, 'student')} marked on ${plural(book.grading.exercises.length, 'exercise')}: mean ${percent(mean(scores))}, median ${percent(median(scores))}.`,
    ...(hardest.length > 1 ? ['', ...columns([['Hardest', 'Correct'], ...hardest])] : []),
  ];
}

function oneStudent(marked: MarkedStudent, maxScore: number): string[] {
  const rows = marked.answers.map(({ exercise, mark, score, override }) => [
    exercise.id,
    mark.verdict + (override ? ', overridden' : ''),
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
  const { status, enrolled } = marked.student;
  const missing = marked.answers.filter(({ answer }) => !answer).length;
  return [
    status !== 'submitted' && status,
    hasMark(marked) && missing > 0 && `${missing} missing`,
    !enrolled && 'not on the roster',
    marked.answers.some(({ override }) => override) && 'overridden',
  ]
    .filter(Boolean)
    .join(', ');
}

export function describeProblem({ file, student, exercise, cause }: Problem): string {
  const about = [student, exercise].filter((part) => part && !file.includes(part)).join(', ');
  return `${file}${about && ` (${about})`}: ${cause}`;
}

export function describeLate({ student, file, time }: LateSubmission): string {
  return `${student}: ${file}${time ? ` (${time})` : ''}`;
}

/** Whatever needs the instructor's eye, the most pressing last. */
export function remarksByKind({
  grading,
  problems,
}: Gradebook): [heading: string, items: string[]][] {
  const lists: [string, string[]][] = [
    ['Notes', [...grading.notes]],
    ['Late, and not counted', grading.late.map(describeLate)],
    ['Problems', problems.map(describeProblem)],
  ];
  return lists.filter(([, items]) => items.length > 0);
}
