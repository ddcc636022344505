/** The instructor's own scores: a table of student, exercise, score and reason. */
import { InputError } from '../input-error.ts';
import { ID_LABELS } from './columns.ts';
import { labelKey } from './exercise-names.ts';
import { dataRows, requireSheet } from './sheet.ts';

export interface OverrideRow {
  readonly source: string;
  readonly student: string;
  readonly exercise: string;
  /** Points, or a share of the exercise's points when `percent` is set. */
  readonly score: number;
  readonly percent: boolean;
  readonly reason: string;
}

const SCORE = /^\+?(\d*[.,]?\d+(?:e[+-]?\d+)?)\s*(%)?$/i;

function columnsOf(row: readonly string[]): number[] {
  const keys = row.map(labelKey);
  return [
    keys.findIndex((key) => ID_LABELS.some((label) => label.test(key))),
    keys.findIndex((key) => /^exercise( id)?$/.test(key)),
    keys.findIndex((key) => /^(score|points)$/.test(key)),
    keys.findIndex((key) => /^(reason|comment)$/.test(key)),
  ];
}

export async function readOverrides(path: string): Promise<OverrideRow[]> {
  const sheet = await requireSheet(
    path,
    (row) => (columnsOf(row).includes(-1) ? 0 : 1),
    'It needs the columns student, exercise, score and reason.',
  );
  const header = sheet.rows[sheet.header] ?? [];
  const columns = columnsOf(header);
  return dataRows(sheet).map(({ number, cells }) => {
    const source = `${path}, row ${number}`;
    if (cells.slice(header.length).some((cell) => cell.trim() !== '')) {
      throw new InputError(
        `${source} has more cells than the header. Put quotes round a score or a reason that holds a comma.`,
      );
    }
    const [student = '', exercise = '', score = '', reason = ''] = columns.map(
      (index) => cells[index]?.trim() ?? '',
    );
    const [, digits, percent] = SCORE.exec(score.normalize('NFKC')) ?? [];
    if (digits === undefined) {
      throw new InputError(
        `${source}: the score "${score}" is not a number of points. Write it as 0.5.`,
      );
    }
    if (!student || !reason)
      throw new InputError(`${source} needs a student and a reason. Add them.`);
    return {
      source,
      student,
      exercise,
      score: Number(digits.replace(',', '.')),
      percent: !!percent,
      reason,
    };
  });
}
