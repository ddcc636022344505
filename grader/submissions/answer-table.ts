/** A table with one row per submission: a form's export, or a spreadsheet. */
import { InputError } from '../input-error.ts';
import {
  type Column,
  type ColumnChoices,
  describeColumn,
  headerScore,
  isAnonymous,
  type Layout,
  layOut,
} from './columns.ts';
import type { TreeFile } from './file-tree.ts';
import { LIMITS } from './limits.ts';
import { dataRows, isFilled, readSheets, type Sheet } from './sheet.ts';
import type { Intake, SubmissionTime } from './submission.ts';
import { type DateOrder, readTimes } from './times.ts';

export interface TableChoices extends ColumnChoices {
  readonly dateOrder?: DateOrder;
}

type Row = ReturnType<typeof dataRows>[number];

const NO_EXERCISE =
  'Head each column with an exercise\'s id or title, or give --column "HEADER=ID". Is --exercises the right course?';

export async function readAnswerTable(
  file: TreeFile,
  choices: TableChoices,
  intake: Intake,
): Promise<void> {
  const sheets = await readSheets(file, (row) => headerScore(row, choices));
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
  const rows = dataRows(sheet);
  const columns = labels.map((label, index): Column => {
    const values = rows.map(({ cells }) => cells[index] ?? '').filter(isFilled);
    return { index, label, values };
  });
  const layout = layOut(columns, choices);
  if (layout.answers.size === 0) {
    const headers = columns.slice(0, 12).map(describeColumn).join(', ');
    throw new InputError(`No column matches an exercise; there are ${headers}. ${NO_EXERCISE}`);
  }
  if (rows.length === 0) throw new InputError('The table has a header but no rows.');
  for (const column of layout.unknown) {
    const cause = `Column ${describeColumn(column)} matches no exercise and was not marked. If it holds answers, give --column "HEADER=ID".`;
    intake.problems.push({ file, cause });
  }
  if (layout.bookkeeping.length > 0) {
    const unused = layout.bookkeeping.map(describeColumn).join(', ');
    intake.notes.push(`${file}: the form's own columns were not used: ${unused}.`);
  }

  const series = `table of ${[...layout.answers.keys()].sort().join()}`;
  const times = rowTimes(rows, layout, choices.dateOrder);
  for (const [index, { number, cells }] of rows.entries()) {
    const source = `${file}, row ${number}`;
    const cell = (column?: Column) => (column && cells[column.index]?.trim()) ?? '';
    const known = (texts: readonly string[]) => texts.filter((text) => !isAnonymous(text));
    const name = known(layout.name.map(cell)).join(' ') || undefined;
    const [student, ...aliases] = known([...layout.ids.map(cell), name ?? '']);
    const report = (cause: string, exercise?: string) =>
      intake.problems.push({ file: source, cause, student, exercise });
    if (student === undefined) {
      report('The row names no student, so it was not marked. Fill in the id.');
      continue;
    }
    if (cells.slice(labels.length).some(isFilled)) {
      report(
        'The row has more cells than the header, so answers may be in the wrong column. Put quotes round an answer that holds the separator.',
      );
    }
    const answers = new Map<string, string>();
    for (const [exercise, column] of layout.answers) {
      const text = cells[column.index] ?? '';
      if (text.length <= LIMITS.answerBytes) answers.set(exercise, text);
      else report(`The answer is over the limit of ${LIMITS.answerBytes / 1024} KiB.`, exercise);
    }
    const written = layout.times.map(cell).find(isFilled);
    const time = times[index];
    if (written && !time)
      report(`The time ${JSON.stringify(written)} cannot be read. Write it as 2026-03-02 17:00.`);
    intake.submissions.push({ student, name, aliases, source, series, time, answers });
  }
}

/** A response that was edited has two times, and the later one counts. */
function rowTimes(
  rows: readonly Row[],
  layout: Layout,
  order: DateOrder | undefined,
): (SubmissionTime | undefined)[] {
  const width = layout.times.length;
  const written = rows.flatMap(({ cells }) => layout.times.map(({ index }) => cells[index] ?? ''));
  const times = readTimes(written, order);
  return rows.map((_, row) =>
    times
      .slice(row * width, (row + 1) * width)
      .filter((time) => time !== undefined)
      .sort((a, b) => a.monthFirst - b.monthFirst)
      .at(-1),
  );
}
