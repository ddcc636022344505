/** A table with one row per submission: a form's export, or a spreadsheet. */
import { InputError } from '../common/input-error.ts';
import { type Column, describeColumn, isPlaceholder } from './column.ts';
import {
  type ColumnChoices,
  headerScore,
  layOut,
  NO_EXERCISE,
  type TableLayout,
} from './columns.ts';
import type { TreeFile } from './file-tree.ts';
import { describeSharedColumn, mayIdentify } from './identity-columns.ts';
import { LIMITS } from './limits.ts';
import { asTyped } from './moodle-quiz.ts';
import { dataRows, isFilled, readSheets, type Sheet } from './sheet.ts';
import { type Intake, type Problem, type SubmissionTime, studentKey } from './submission.ts';
import { type Encodings, encodingOf } from './text.ts';
import { hasClock, readTimes, type TimeChoices } from './times.ts';

export interface TableChoices extends ColumnChoices, TimeChoices {
  readonly encoding?: Encodings;
}

type Row = ReturnType<typeof dataRows>[number];

/** What Excel makes of a long number. */
const ROUNDED = /^\d([.,]\d+)?E\+\d+$/i;
const UNFINISHED =
  /^(in progress|overdue|never submitted|abandoned|not (yet )?(started|submitted)|incomplete|draft)\b/i;

export async function readAnswerTable(
  file: TreeFile,
  choices: TableChoices,
  intake: Intake,
): Promise<void> {
  const encoding = encodingOf(file.path, choices.encoding);
  const sheets = await readSheets(file, (row) => headerScore(row, choices), encoding);
  const refusals = sheets.map((sheet) => {
    try {
      readSheet(sheet, choices, intake);
      return undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { file: sheet.source, cause: error.message };
    }
  });
  const anyRead = refusals.includes(undefined);
  for (const [index, sheet] of sheets.entries()) {
    const refusal = refusals[index];
    intake.problems.push(...sheet.troubles.map((cause) => ({ file: sheet.source, cause })));
    if (!refusal) continue;
    if (!anyRead || sheet.header >= 0) intake.problems.push(refusal);
    else if (dataRows(sheet).length > 0) intake.notes.push(`${sheet.source} holds no answers.`);
  }
}

function readSheet(sheet: Sheet, choices: TableChoices, intake: Intake): void {
  const file = sheet.source;
  const labels = sheet.rows[sheet.header];
  if (!labels) throw new InputError(`No header row was found. ${NO_EXERCISE}`);
  const rows = withBranchesJoined(dataRows(sheet), labels);
  if (rows.length === 0) throw new InputError('The table has a header but no rows.');
  const columns = labels.map((label, index): Column => {
    const values = rows.map(({ cells }) => cells[index] ?? '').filter(isFilled);
    return { index, label, values };
  });
  const layout = layOut(columns, choices);
  remarkOnColumns(file, layout, intake);
  for (const id of layout.answers.keys()) intake.asked.add(id);
  intake.quizMaximum ??= layout.quiz?.maximum;

  const series = `table of ${[...layout.answers.keys()].sort().join()}`;
  const unusedIdentities = [...layout.aboutOthers, ...layout.unknown].filter(mayIdentify);
  const firstRows = new Map<string, Row>();
  const times = rowTimes(rows, layout, choices);
  for (const [index, { number, cells }] of rows.entries()) {
    const source = `${file}, row ${number}`;
    const typed = (column?: Column) => {
      const text = (column && cells[column.index]) ?? '';
      return layout.quiz ? asTyped(text) : text;
    };
    const cell = (column?: Column) => (isPlaceholder(typed(column)) ? '' : typed(column).trim());
    const name = layout.name.map(cell).filter(Boolean).join(' ') || undefined;
    // Moodle can list those who never started.
    const isBlank = () => [...layout.answers.values()].every((one) => !cell(one));
    if (layout.quiz && layout.times.length > 0 && isBlank() && !cells.some(hasClock)) continue;
    const lostId = layout.ids.map(cell).find((id) => ROUNDED.test(id));
    const ids = layout.ids
      .map((column) => ({ kind: column.kind, value: cell(column), vouched: column.vouched }))
      .filter(({ value }) => value !== '' && !ROUNDED.test(value));
    const student = ids[0]?.value ?? name ?? (lostId && `${lostId} (row ${number})`);
    if (student === undefined) {
      const cause = 'The row names no student, so it was not marked. Fill in the id.';
      intake.problems.push({ file: source, cause });
      continue;
    }
    const first = firstRows.get(studentKey(student));
    if (!first) firstRows.set(studentKey(student), { number, cells });
    const differing = unusedIdentities.find(
      (column) =>
        first && studentKey(typed(column)) !== studentKey(first.cells[column.index] ?? ''),
    );
    if (differing && !ids.some(({ vouched }) => vouched)) {
      const cause = `It has the same id as row ${first?.number}, but ${describeColumn(differing)} differs. If they are two students, correct the id.`;
      intake.problems.push({ file: source, cause, student });
    }
    const troubles: Problem[] = [];
    const report = (cause: string, exercise?: string) =>
      troubles.push({ file: source, cause, exercise });
    if (lostId) {
      report(
        `A spreadsheet has rounded the id to ${lostId}. Download the table again, and do not save it from Excel.`,
      );
    }
    if (cells.slice(labels.length).some(isFilled)) {
      report(
        'The row has more cells than the header, so answers may be in the wrong column. Put quotes round an answer that holds the separator.',
      );
    }
    const answers = new Map<string, string>();
    const unread: string[] = [];
    for (const [exercise, column] of layout.answers) {
      const text = typed(column);
      if (text.length <= LIMITS.answerBytes) answers.set(exercise, text);
      else {
        unread.push(exercise);
        report(`The answer is over the limit of ${LIMITS.answerBytes / 1024} KiB.`, exercise);
      }
    }
    const written = layout.times.map(cell).find(isFilled);
    const time = times[index];
    if (written && !time)
      report(`The time ${JSON.stringify(written)} cannot be read. Write it as 2026-03-02 17:00.`);
    // In any language, a quiz that was never handed in has no time of completion.
    const unfinished =
      UNFINISHED.test(cell(layout.status)) ||
      (layout.quiz !== undefined && layout.times.length > 0 && !written);
    const read = { source, series, time, unfinished, answers, unread, troubles };
    intake.submissions.push({ student, name, ids, ...read });
  }
}

/** A form that branches has one question in several columns, of which each row fills one. */
function withBranchesJoined(rows: Row[], labels: readonly string[]): Row[] {
  return labels.reduce((joined, label, later) => {
    const first = labels.indexOf(label);
    const fillsBoth = ({ cells }: Row) => isFilled(cells[first]) && isFilled(cells[later]);
    if (first === later || !isFilled(label) || joined.some(fillsBoth)) return joined;
    return joined.map((row) => {
      const cell = row.cells[later];
      return cell && isFilled(cell)
        ? { ...row, cells: row.cells.with(first, cell).with(later, '') }
        : row;
    });
  }, rows);
}

function remarkOnColumns(file: string, layout: TableLayout, { problems, notes }: Intake): void {
  for (const column of layout.unknown) {
    const cause = `Column ${describeColumn(column)} matches no exercise and was not marked. If it holds answers, give --column "HEADER=ID".`;
    problems.push({ file, cause });
  }
  for (const column of layout.sharedByAll) {
    const cause = `${describeSharedColumn(column)} It was not used, so check who is who.`;
    problems.push({ file, cause });
  }
  const listed = (columns: readonly Column[]) => columns.map(describeColumn).join(', ');
  if (layout.bookkeeping.length > 0) {
    notes.push(`${file}: these columns hold no answers: ${listed(layout.bookkeeping)}.`);
  }
  if (layout.aboutOthers.length > 0) {
    notes.push(
      `${file}: these columns were not taken to identify the student: ${listed(layout.aboutOthers)}. If one does, name it with --student-column.`,
    );
  }
}

/** A response that was edited has two times, and the later one counts. */
function rowTimes(
  rows: readonly Row[],
  layout: TableLayout,
  choices: TimeChoices,
): (SubmissionTime | undefined)[] {
  const width = layout.times.length;
  const written = rows.flatMap(({ cells }) => layout.times.map(({ index }) => cells[index] ?? ''));
  const inUtc = layout.times.some(({ label }) => /\((UTC|GMT)\)/i.test(label));
  const times = readTimes(written, inUtc ? { ...choices, zone: 'UTC' } : choices);
  return rows.map((_, row) =>
    times
      .slice(row * width, (row + 1) * width)
      .filter((time) => time !== undefined)
      .sort((a, b) => a.monthFirst - b.monthFirst)
      .at(-1),
  );
}
