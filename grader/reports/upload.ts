/** What Canvas's and Moodle's files have in common. */

import { InputError } from '../common/input-error.ts';
import { listNote } from '../common/terminal-text.ts';
import { pairedWith } from '../grading/class-list.ts';
import { type Gradebook, hasMark, isMarked, type MarkedStudent } from '../grading/gradebook.ts';
import { type Person, peopleIn } from '../submissions/roster.ts';
import type { Sheet } from '../submissions/sheet.ts';
import type { Problem } from '../submissions/submission.ts';
import { points } from './statistics.ts';

/** A file for an LMS, with what the instructor should know before uploading it. */
export interface Upload {
  readonly csv: string;
  readonly notes: readonly string[];
  readonly problems: readonly Problem[];
}

/** The file cannot be made without something more from the instructor. */
export class UploadNeeds extends InputError {}

export function scaled({ score }: MarkedStudent, { maxScore }: Gradebook, worth: number): number {
  return points(maxScore && (score * worth) / maxScore);
}

/** The last point or comma is the decimal one. */
export function numberIn(cell = ''): number {
  return Number(cell.replace(/[.,](?=.*[.,])|\s/g, '').replace(',', '.'));
}

export interface LmsRow extends Person {
  /** An index into the sheet's rows. */
  readonly index: number;
  /** Set if there is a mark to write in it. */
  readonly marked?: MarkedStudent;
}

/** Finds each student's row in an LMS's own list. */
export function rowsOf(book: Gradebook, sheet: Sheet): Omit<Upload, 'csv'> & { rows: LmsRow[] } {
  const listed = peopleIn(sheet).map(({ person, row }) => ({ ...person, index: row - 1 }));
  const sure = book.students.filter(({ student }) => !student.doubt);
  const pairs = pairedWith(
    sure.map(({ student }) => student),
    listed,
  );
  const marks = new Map<LmsRow, MarkedStudent>();
  const problems: Problem[] = [];
  const loose: string[] = [];
  for (const [index, marked] of sure.entries()) {
    const { student, score } = marked;
    const pair = pairs[index];
    if (!hasMark(marked)) continue;
    if (pair) marks.set(pair.row, marked);
    if (pair?.loose) loose.push(`${student.id} as ${pair.row.id}`);
    if (pair || !student.enrolled) continue;
    const cause = `No row is this student's alone, so their score of ${points(score)} was not filled in. Give a --roster that has both of their ids.`;
    problems.push({ file: sheet.source, cause, student: student.id });
  }
  const notes = [
    ...listNote(`Matched to ${sheet.source} by name alone, so check them`, loose),
    ...heldBackNote(book),
  ];
  return { rows: listed.map((row) => ({ ...row, marked: marks.get(row) })), notes, problems };
}

export function heldBackNote({ students }: Gradebook): string[] {
  const ids = students
    .filter((one) => isMarked(one) && !hasMark(one))
    .map(({ student }) => student.id);
  return listNote('Held back from the LMS until their problems are settled', ids);
}
