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
  readonly team: number;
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
  /** In an assignment that is handed in by teams. */
  readonly team: string;
  /** The end of an extension that was granted in Moodle, as written. */
  readonly extension: string | undefined;
}

const STATUS = /^(status|estado|statut|stato|stan|stav|tila|durum|статус|状态|ステータス)$/;
const TEAM = /^(group|gruppe|grupo|groupe|gruppo|groep|grupa|grupp?|ryhmä|группа|小组|グループ)$/;
const DRAFT = /^\s*(draft|entwurf|borrador|brouillon|rascunho|bozza|concept|черновик|草稿|下書き)/i;
/** In any language, the only date in a status is the end of an extension. */
const EXTENSION = /:\s*([^:]*\b20\d\d\b[^:]*\d:\d\d(?:\s*[ap]m)?)/i;
const FEEDBACK = /feedback|comment|coment|kommentar|отзыв|评语|コメント/;

/** A spreadsheet may have added a row of its own, such as a total. */
export const isParticipant = (cells: readonly string[], identifier: number): boolean =>
  /^\D+\d+\s*$/.test(cells[identifier] ?? '');

export function worksheetColumns(sheet: Sheet): WorksheetColumns | undefined {
  const keys = (sheet.rows[sheet.header] ?? []).map(labelKey);
  const identifier = keys.indexOf('identifier');
  const rows = dataRows(sheet)
    .map(({ cells }) => cells)
    .filter((cells) => isParticipant(cells, Math.max(0, identifier)));
  const everyCell = (index: number, pattern: RegExp) =>
    rows.length > 0 && rows.every((cells) => pattern.test(cells[index]?.trim() ?? ''));
  const status = keys.findIndex((key) => STATUS.test(key));
  const team = keys.findIndex((key) => TEAM.test(key));
  const feedback = keys.findLastIndex((key) => FEEDBACK.test(key));
  if (keys.includes('grade') && everyCell(identifier, /^participant\s*\d+$/i)) {
    return {
      identifier,
      status,
      team,
      grade: keys.indexOf('grade'),
      maximum: keys.indexOf('maximum grade'),
      changeable: keys.indexOf('grade can be changed'),
      submitted: keys.indexOf('last modified submission'),
      feedback,
    };
  }
  // In another language the order is the same: grade, maximum, can be changed, and two times.
  const times = keys.flatMap((_, index) =>
    index !== status && everyCell(index, /^'?-$|\b20\d\d\b.*\d[:.]\d\d/) ? index : [],
  );
  const [submitted = -1] = times;
  const maximum = submitted - 2;
  if (times.length < 2 || !everyCell(maximum, /^\d+([.,]\d+)?$/)) {
    return undefined;
  }
  const grade = maximum - 1;
  return { identifier: 0, status, team, grade, maximum, changeable: -1, submitted, feedback };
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
        draft: DRAFT.test(status),
        team: cells[columns.team]?.trim() ?? '',
        extension: EXTENSION.exec(status.slice(0, 300))?.[1],
      };
      return [participantIn(cells, columns), entry];
    }),
  );
}
