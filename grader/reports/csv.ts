import { stringify } from 'csv-stringify/sync';
import { terminalSafe } from '../cli/output.ts';
import type { Gradebook } from '../grading/gradebook.ts';

/** A spreadsheet shows this as text, and never runs it as a formula. */
export function textCell(text: string): string {
  return terminalSafe(text).replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\n])/, "'");
}

/** Semicolons are quoted too, for spreadsheets that would start a new cell at one. */
export function toCsv(rows: readonly (readonly (string | number)[])[], delimiter = ','): string {
  return stringify([...rows], { delimiter, quoted_match: /[;\t]/ });
}

export function csvGradebook({ grading, students, maxScore }: Gradebook): string {
  const named = students.some(({ student }) => student.name);
  const exercises = grading.exercises.map(({ id }) => textCell(id));
  return toCsv([
    ['student', ...(named ? ['name'] : []), ...exercises, 'score', 'maxScore', 'status'],
    ...students.map(({ student, answers, score }) => [
      textCell(student.id),
      ...(named ? [textCell(student.name ?? '')] : []),
      ...answers.map((answer) => answer.score),
      score,
      maxScore,
      student.status,
    ]),
  ]);
}
