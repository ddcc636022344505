/** The grading worksheet of a Moodle assignment: a roster, the times, and the file to upload. */
import { labelKey } from './exercise-names.ts';
import { participant } from './lms-names.ts';
import { dataRows, type Sheet } from './sheet.ts';
import type { SubmissionTime } from './submission.ts';
import { readTimes, type TimeChoices } from './times.ts';

/** Indexes, or -1 for a column that is not there. */
export interface WorksheetColumns {
  readonly identifier: number;
  readonly status: number;
  readonly grade: number;
  /** A worksheet that is marked on a scale has none. */
  readonly maximum: number;
  readonly changeable: number;
  readonly submitted: number;
  readonly feedback: number;
}

/** What the worksheet says of one participant's submission. */
export interface WorksheetEntry {
  readonly time: SubmissionTime | undefined;
  readonly written: string;
  readonly late: boolean;
  readonly draft: boolean;
  /** The end of an extension that was granted in Moodle, as written. */
  readonly extension: string | undefined;
}

const FEEDBACK = /feedback|comment|coment|kommentar|отзыв|评语|コメント/;

export function worksheetColumns(sheet: Sheet): WorksheetColumns | undefined {
  const keys = (sheet.rows[sheet.header] ?? []).map(labelKey);
  const rows = dataRows(sheet).map(({ cells }) => cells);
  const everyCell = (index: number, pattern: RegExp) =>
    rows.length > 0 && rows.every((cells) => pattern.test(cells[index]?.trim() ?? ''));
  const feedback = keys.findLastIndex((key) => FEEDBACK.test(key));
  const identifier = keys.indexOf('identifier');
  if (keys.includes('grade') && everyCell(identifier, /^participant\s*\d+$/i)) {
    return {
      identifier,
      status: keys.indexOf('status'),
      grade: keys.indexOf('grade'),
      maximum: keys.indexOf('maximum grade'),
      changeable: keys.indexOf('grade can be changed'),
      submitted: keys.indexOf('last modified submission'),
      feedback,
    };
  }
  // In another language the order is the same: grade, maximum, can be changed, and two times.
  const times = keys.flatMap((_, index) => (everyCell(index, /^'?-$|\d:\d\d/) ? index : []));
  const [submitted = -1] = times;
  const maximum = submitted - 2;
  if (times.length < 2 || !everyCell(0, /^\D+\d+$/) || !everyCell(maximum, /^\d+([.,]\d+)?$/)) {
    return undefined;
  }
  const grade = maximum - 1;
  return { identifier: 0, status: -1, grade, maximum, changeable: -1, submitted, feedback };
}

/** As the folders of the download name them, whatever the worksheet's language. */
export function participantIn(cells: readonly string[], columns: WorksheetColumns): string {
  return participant(/\d+/.exec(cells[columns.identifier] ?? '')?.[0] ?? '');
}

/** By participant. */
export function worksheetEntries(sheet: Sheet, choices: TimeChoices): Map<string, WorksheetEntry> {
  const columns = worksheetColumns(sheet);
  if (!columns) return new Map();
  const rows = dataRows(sheet).map(({ cells }) => cells);
  const written = rows.map((cells) => cells[columns.submitted]?.replace(/^\s*'?-\s*$/, '') ?? '');
  const times = readTimes(written, choices);
  return new Map(
    rows.map((cells, row) => {
      const status = cells[columns.status] ?? '';
      const entry = {
        time: times[row],
        written: written[row] ?? '',
        late: /\blate\b/i.test(status),
        draft: /^\s*draft/i.test(status),
        extension: /extension granted until:?\s*(.+?\d:\d\d(\s*[ap]m)?)/i.exec(status)?.[1],
      };
      return [participantIn(cells, columns), entry];
    }),
  );
}
