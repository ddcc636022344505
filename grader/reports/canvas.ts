/** Fills one column of the instructor's own Canvas export, and leaves the rest as it is. */
import { plural } from '../cli/output.ts';
import { Directory } from '../grading/directory.ts';
import { type Gradebook, hasMark, type MarkedStudent } from '../grading/gradebook.ts';
import { InputError } from '../input-error.ts';
import { labelKey } from '../submissions/exercise-names.ts';
import { isCanvasHeader, type Person, peopleIn } from '../submissions/roster.ts';
import { isFilled, requireSheet, type Sheet } from '../submissions/sheet.ts';
import type { Problem } from '../submissions/submission.ts';
import { textCell, toCsv } from './csv.ts';
import { points } from './statistics.ts';

/** A file for an LMS, with what the instructor should know before uploading it. */
export interface Upload {
  readonly csv: string;
  readonly notes: readonly string[];
  readonly problems: readonly Problem[];
}

export interface CanvasExport {
  readonly sheet: Sheet;
  /** Past the last column for a new assignment. */
  readonly column: number;
  readonly title: string;
}

/** Canvas ends an assignment's header with its id. */
const ASSIGNMENT_ID = /\s*[(（]\d+[)）]\s*$/;

export async function readCanvasExport(path: string, assignment?: string): Promise<CanvasExport> {
  const sheet = await requireSheet(
    path,
    (row) => Number(isCanvasHeader(row)),
    'A Canvas export starts with Student, ID and, later, Section. Get it from Grades > Export.',
  );
  const header = sheet.rows[sheet.header] ?? [];
  const assignments = header.filter((label) => ASSIGNMENT_ID.test(label));
  const titles = (label: string) => [label, label.replace(ASSIGNMENT_ID, '')].map(labelKey);
  const fitting =
    assignment === undefined
      ? assignments
      : header.filter((label) => titles(label).includes(labelKey(assignment)));
  const [title = assignment] = fitting;
  if (title === undefined || fitting.length > 1) {
    const choices = fitting.map((label) => JSON.stringify(label)).join(', ');
    throw new InputError(
      `Say which assignment of ${path} to fill, with --assignment ${choices ? `and one of ${choices}` : 'TITLE'}.`,
    );
  }
  const column = fitting.length > 0 ? header.indexOf(title) : header.findLastIndex(isFilled) + 1;
  if (
    column <= header.map(labelKey).indexOf('section') ||
    labelKey(pointsRow(sheet.rows)?.[column] ?? '') === 'read only'
  ) {
    throw new InputError(`"${title}" in ${path} is not an assignment. Check --assignment.`);
  }
  return { sheet, column, title };
}

export function fillCanvasExport(book: Gradebook, { sheet, column, title }: CanvasExport): Upload {
  const file = sheet.source;
  const width = Math.max(column + 1, sheet.rows[sheet.header]?.length ?? 0);
  const rows = sheet.rows.map((row) => [
    ...row,
    ...Array(Math.max(0, width - row.length)).fill(''),
  ]);
  const header = rows[sheet.header] ?? [];
  const notes: string[] = [];
  const possible = pointsRow(rows);
  if (!isFilled(header[column])) {
    header[column] = title;
    if (possible) possible[column] = String(book.maxScore);
    notes.push(
      `${file} has no assignment "${title}", so a column was added; Canvas will offer to create it.`,
    );
  }
  const stated = numberIn(possible?.[column]);
  const worth = stated || book.maxScore;
  if (!stated) {
    notes.push(
      `${file} gives no points for "${title}", so its scores are out of ${book.maxScore}.`,
    );
  } else if (worth !== book.maxScore) {
    notes.push(
      `"${title}" is worth ${worth} in Canvas, so scores out of ${book.maxScore} were scaled to it.`,
    );
  }

  const people = peopleIn(sheet).map(({ person, row }) => ({
    ...person,
    cells: rows[row - 1] ?? [],
  }));
  const directory = new Directory<Person>(people);
  const { claims, problems } = matchStudents(book, directory, file);
  notes.push(...directory.notes());
  const excused: string[] = [];
  const untouched: string[] = [];
  for (const person of people) {
    const { cells } = person;
    const marked = claims.get(person);
    if (/^\s*(ex|excused)\s*$/i.test(cells[column] ?? '')) excused.push(person.id);
    else if (marked)
      cells[column] = String(points(book.maxScore && (marked.score * worth) / book.maxScore));
    else untouched.push(person.id);
    // Names are the students' own text, and Canvas goes by the ID beside them.
    for (let index = 0; index < header.map(labelKey).indexOf('id'); index++) {
      cells[index] = textCell(cells[index] ?? '');
    }
  }
  const filled = people.length - excused.length - untouched.length;
  notes.push(`Canvas: "${title}" was filled in for ${plural(filled, 'student')}.`);
  if (excused.length > 0) notes.push(`Excused in Canvas, and left so: ${excused.join(', ')}.`);
  if (untouched.length > 0) {
    notes.push(`In Canvas with no mark here, and left as they were: ${untouched.join(', ')}.`);
  }
  // Canvas takes its first row for the header, and knows only these two separators.
  const kept = rows.slice(sheet.header).filter((row) => row.some(isFilled));
  return { csv: toCsv(kept, sheet.delimiter === ';' ? ';' : ','), notes, problems };
}

function matchStudents(book: Gradebook, directory: Directory<Person>, file: string) {
  const matches = book.students
    .filter(hasMark)
    .map((marked) => ({ marked, person: directory.find(marked.student) }));
  const claimants = new Map<Person | undefined, number>();
  for (const { person } of matches) claimants.set(person, (claimants.get(person) ?? 0) + 1);

  const claims = new Map<Person, MarkedStudent>();
  const problems: Problem[] = [];
  for (const { marked, person } of matches) {
    if (person && claimants.get(person) === 1) {
      claims.set(person, marked);
      continue;
    }
    const why = person
      ? `Several students match the row of ${person.id}`
      : 'No row matches this student';
    const cause = `${why}, so their score of ${points(marked.score)} was not filled in. Give a --roster that has both of their ids.`;
    problems.push({ file, cause, student: marked.student.id });
  }
  return { claims, problems };
}

function pointsRow<Row extends readonly string[]>(rows: readonly Row[]): Row | undefined {
  return rows.find((row) => labelKey(row.find(isFilled) ?? '').includes('points possible'));
}

/** As in Canvas, the last point or comma is the decimal one. */
function numberIn(cell = ''): number {
  return Number(cell.replace(/[.,](?=.*[.,])|\s/g, '').replace(',', '.'));
}
