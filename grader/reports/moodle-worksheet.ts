/** The assignment's grading worksheet, with the marks and the feedback in it. */
import { present } from '../common/lists.ts';
import { listNote, plural } from '../common/terminal-text.ts';
import type { Gradebook, MarkedStudent } from '../grading/gradebook.ts';
import { worksheetColumns } from '../submissions/moodle-worksheet.ts';
import { isFilled, type Sheet } from '../submissions/sheet.ts';
import { textCell, toCsv } from './csv.ts';
import { feedbackText } from './feedback.ts';
import { markup } from './markup.ts';
import { numberIn, rowsOf, scaled, type Upload, UploadNeeds } from './upload.ts';

/** Parts the instructor's own comments from ours, which a later run replaces. */
const SIGNATURE = 'Marked by looplab';

export function filledWorksheet(book: Gradebook, sheet: Sheet): Upload {
  const columns = worksheetColumns(sheet);
  if (!columns || columns.maximum < 0) {
    throw new UploadNeeds(
      `${sheet.source} has no maximum grade. In Moodle, set the assignment's grade type to Point, and download the worksheet again.`,
    );
  }
  const width = sheet.rows[sheet.header]?.length ?? 0;
  // Moodle refuses a row of another length than the header, and writes - for a time that is absent.
  const table = sheet.rows.map((row) =>
    Array.from({ length: width }, (_, index) =>
      row[index] === '-' ? '-' : textCell(row[index] ?? ''),
    ),
  );
  const { rows, notes: matching, problems } = rowsOf(book, sheet);
  const locked: string[] = [];
  const maxima = new Set<number>();
  let filled = 0;
  for (const { id, index, marked } of rows) {
    const cells = table[index];
    if (!marked || !cells) continue;
    const worth = numberIn(cells[columns.maximum]);
    if (!(worth > 0)) {
      throw new UploadNeeds(
        `Row ${index + 1} of ${sheet.source} has no maximum grade. Download the worksheet again.`,
      );
    }
    if (/^\s*no\s*$/i.test(cells[columns.changeable] ?? '')) {
      locked.push(id);
      continue;
    }
    cells[columns.grade] = String(scaled(marked, book, worth));
    if (columns.feedback >= 0) {
      cells[columns.feedback] = withFeedback(cells[columns.feedback] ?? '', marked, book);
    }
    maxima.add(worth);
    filled++;
  }
  const notes = present(
    ...matching,
    `Moodle: the worksheet was filled in for ${plural(filled, 'student')}${filled > 0 ? `, out of ${[...maxima].join(' or ')}` : ''}.`,
    ...listNote('Locked in Moodle, and left as they were', locked),
    columns.feedback < 0 &&
      `${sheet.source} has no column for feedback. Turn on Feedback comments in the assignment to get one.`,
  );
  const kept = table.slice(sheet.header).filter((row) => row.some(isFilled));
  return { csv: toCsv(kept), notes, problems };
}

/** Moodle shows the cell as HTML. */
function withFeedback(cell: string, marked: MarkedStudent, { maxScore }: Gradebook): string {
  const [own = ''] = cell.split(new RegExp(`(?:<p>)?${SIGNATURE}`));
  return `${own}${markup`<p>${SIGNATURE}</p><pre>${feedbackText(marked, maxScore)}</pre>`.text}`;
}
