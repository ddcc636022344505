/** One assignment of the instructor's Canvas export, filled in. */
import { listNote, plural } from '../common/terminal-text.ts';
import type { Gradebook } from '../grading/gradebook.ts';
import { labelKey } from '../submissions/exercise-names.ts';
import { isFilled, type Sheet } from '../submissions/sheet.ts';
import { textCell, toCsv } from './csv.ts';
import { numberIn, rowsOf, scaled, type Upload, UploadNeeds } from './upload.ts';

/** Canvas ends an assignment's header with its id. */
const ASSIGNMENT_ID = /\s*[(（]\d+[)）]\s*$/;

/** `column` is -1 for an assignment that Canvas does not have yet. */
function canvasColumn(
  sheet: Sheet,
  assignment: string | undefined,
): { column: number; title: string } {
  const header = sheet.rows[sheet.header] ?? [];
  const titles = (label: string) => [label, label.replace(ASSIGNMENT_ID, '')].map(labelKey);
  const fitting = header.filter((label) =>
    assignment === undefined
      ? ASSIGNMENT_ID.test(label)
      : titles(label).includes(labelKey(assignment)),
  );
  const [title = assignment] = fitting;
  if (title === undefined || fitting.length > 1) {
    const choices = fitting.map((label) => JSON.stringify(label)).join(', ');
    throw new UploadNeeds(
      `Say which assignment of ${sheet.source} to fill, with --assignment ${choices ? `and one of ${choices}` : 'TITLE'}.`,
    );
  }
  const column = header.indexOf(title);
  const isReadOnly = labelKey(pointsRow(sheet.rows)?.[column] ?? '') === 'read only';
  if (column >= 0 && (column < identityWidth(sheet) || isReadOnly)) {
    throw new UploadNeeds(
      `"${title}" in ${sheet.source} is not an assignment. Check --assignment.`,
    );
  }
  return { column, title };
}

/** Canvas offers every cell that differs as a change, so other assignments, now stale, are left out. */
export function canvasUpload(book: Gradebook): Upload {
  const { canvas: sheet } = book.grading.lms;
  if (!sheet)
    throw new UploadNeeds(
      'The file for Canvas is your own export, filled in. Name it with --canvas.',
    );
  const file = sheet.source;
  const { column, title } = canvasColumn(sheet, book.grading.assignment.title);
  const last = identityWidth(sheet);
  const table = sheet.rows.map((row) => [
    ...Array.from({ length: last }, (_, index) => row[index] ?? ''),
    row[column] ?? '',
  ]);
  const header = table[sheet.header] ?? [];
  const possible = pointsRow(table);
  const notes: string[] = [];
  if (column < 0) {
    header[last] = textCell(title);
    if (possible) possible[last] = String(book.maxScore);
    notes.push(
      `${file} has no assignment "${title}", so a column was added; Canvas will offer to create it.`,
    );
  }
  const stated = numberIn(possible?.[last]);
  const worth = stated || book.maxScore;
  if (!stated)
    notes.push(
      `${file} gives no points for "${title}", so its scores are out of ${book.maxScore}.`,
    );
  else if (worth !== book.maxScore) {
    notes.push(
      `"${title}" is worth ${worth} in Canvas, so scores out of ${book.maxScore} were scaled to it.`,
    );
  }

  const { rows, notes: matching, problems } = rowsOf(book, sheet);
  const excused: string[] = [];
  const untouched: string[] = [];
  const idColumn = header.map(labelKey).indexOf('id');
  for (const { id, index, marked } of rows) {
    const cells = table[index] ?? [];
    if (/^\s*(ex|excused)\s*$/i.test(cells[last] ?? '')) excused.push(id);
    else if (marked) cells[last] = String(scaled(marked, book, worth));
    else untouched.push(id);
    // Names are the students' own text, and Canvas goes by the ID beside them.
    cells.splice(0, idColumn, ...cells.slice(0, idColumn).map(textCell));
  }
  const filled = rows.length - excused.length - untouched.length;
  notes.push(
    ...matching,
    `Canvas: "${title}" was filled in for ${plural(filled, 'student')}.`,
    ...listNote('Excused in Canvas, and left so', excused),
    ...listNote('In Canvas with no mark here, and left as they were', untouched),
  );
  // Canvas takes its first row for the header, and knows only these two separators.
  const kept = table.slice(sheet.header).filter((row) => row.some(isFilled));
  return { csv: toCsv(kept, sheet.delimiter === ';' ? ';' : ','), notes, problems };
}

/** The identity columns end with Section. */
function identityWidth({ rows, header }: Sheet): number {
  return (rows[header] ?? []).map(labelKey).indexOf('section') + 1;
}

function pointsRow<Row extends readonly string[]>(rows: readonly Row[]): Row | undefined {
  return rows.find((row) => labelKey(row.find(isFilled) ?? '').includes('points possible'));
}
