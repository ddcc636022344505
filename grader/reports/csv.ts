import { stringify } from 'csv-stringify/sync';
import { terminalSafe } from '../common/terminal-text.ts';
import type { Gradebook, MarkedStudent } from '../grading/gradebook.ts';
import { isUnsettled } from '../grading/scoring.ts';
import { cautions } from './summary.ts';

const ROWS_AT_ONCE = 1000;

/** A spreadsheet shows this as text, and never runs it as a formula. */
export function textCell(text: string): string {
  return terminalSafe(text).replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\n])/, "'");
}

/** Semicolons are quoted too, for spreadsheets that would start a new cell at one. */
export function toCsv(rows: readonly (readonly (string | number)[])[], delimiter = ','): string {
  return stringify([...rows], { delimiter, quoted_match: /[;\t]/ });
}

/** An unmarked answer has an empty cell, which no spreadsheet takes for a zero. */
export function* csvGradebook({ exercises, students, maxScore }: Gradebook): Generator<string> {
  const named = students.some(({ student }) => student.name);
  const remarked = students.some((marked) => cautions(marked).length > 0);
  const ids = exercises.map(({ id }) => textCell(id));
  const last = ['score', 'maxScore', 'status', ...(remarked ? ['remarks'] : [])];
  yield toCsv([['student', ...(named ? ['name'] : []), ...ids, ...last]]);
  const rowOf = (marked: MarkedStudent) => [
    textCell(marked.student.id),
    ...(named ? [textCell(marked.student.name ?? '')] : []),
    ...marked.answers.map((answer) => (isUnsettled(answer) ? '' : answer.score)),
    marked.score,
    maxScore,
    marked.status,
    ...(remarked ? [cautions(marked).join(', ')] : []),
  ];
  for (let row = 0; row < students.length; row += ROWS_AT_ONCE) {
    yield toCsv(students.slice(row, row + ROWS_AT_ONCE).map(rowOf));
  }
}
