/** What is particular to the table of responses to a Moodle quiz. */
import { type Column, headerKey } from './column.ts';

export interface MoodleQuiz {
  /** What the quiz is out of. */
  readonly maximum: number | undefined;
}

/** `Grade/2.00`, in any language. */
const GRADE_LABEL = /^\p{L}[\p{L} ]*\/(\d+(?:[.,]\d+)?)$/u;
const OWN_LABEL =
  /^(started( on)?|duration|time taken|institution|department|(question|right answer) \d+)$/;

export function moodleQuizIn(columns: readonly Column[]): MoodleQuiz | undefined {
  const maximum = columns.map(({ label }) => GRADE_LABEL.exec(label.trim())?.[1]).find(Boolean);
  if (maximum) return { maximum: Number(maximum.replace(',', '.')) || undefined };
  return columns.some((column) => /^response \d+$/.test(headerKey(column)))
    ? { maximum: undefined }
    : undefined;
}

/** In any language, the attempt's state, start, end and duration come just before its grade. */
export function isQuizBookkeeping(column: Column, columns: readonly Column[]): boolean {
  const grade = columns.find(({ label }) => GRADE_LABEL.test(label.trim()))?.index ?? -1;
  const isOfAttempt = grade >= 6 && column.index <= grade && column.index >= grade - 4;
  return isOfAttempt || column.index === grade || OWN_LABEL.test(headerKey(column));
}

/** Moodle writes `-` for what is absent, and `'` before what a spreadsheet would take for a formula. */
export function asTyped(cell: string): string {
  return cell.trim().replace(/^'/, '') === '-' ? '' : cell.replace(/^'(?=\s*[=+\-@])/, '');
}
